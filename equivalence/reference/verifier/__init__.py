"""Proves what the solver proposes, and never imports it. docs/proofs.md has the argument.

Read it in this order: `integers` (exact signs and rank), `structure` (separation), `table` (sums
over the rows, in balls), `maximum` (existence), `answer` (accuracy), `profile`, and last
`certificate` and `check`, which do it all again from a file.
"""
