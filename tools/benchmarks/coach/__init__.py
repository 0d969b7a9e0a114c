"""Results of the coach, and of the hints and reviews that use it."""
