"""Proposes maxima and directions. Nothing here is trusted: a mistake can only cost a proof."""
