"""Errors, randomness, geometry and workers: what every part may use."""
