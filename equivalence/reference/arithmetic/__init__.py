"""The arithmetics in which the same formulas run: plain floats, and balls that prove."""
