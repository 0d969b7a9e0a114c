"""From the network's values to how often the coach then wins."""


def calibrated(value: float, draw: int, hidden: int) -> float:
    return min(max(value, 0.0), 1.0)
