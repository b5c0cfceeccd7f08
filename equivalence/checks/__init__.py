"""Judging: a case, an implementation's answers and the reference go in; verdicts come out."""
