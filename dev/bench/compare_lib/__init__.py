"""The parts of `dev/bench/compare`."""
