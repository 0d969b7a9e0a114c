"""Real servers, databases, browsers and simulated players, for tests and benchmarks."""
