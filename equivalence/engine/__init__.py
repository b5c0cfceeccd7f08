"""Running the checks: plan, run, search, shrink, and compare with a baseline."""
