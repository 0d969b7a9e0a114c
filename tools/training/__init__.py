"""Makes the coach's network and its calibration."""
