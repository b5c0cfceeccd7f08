"""Proves what the solver proposes, and never imports it. docs/proofs.md has the argument."""
