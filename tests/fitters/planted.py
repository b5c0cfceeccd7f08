"""Every planted fault by name. Each is the sound Newton fitter with one mistake."""

from tests.fitters.faults import counting, formulas, grouping, solving, state, tails

PLANTED = {
    name: fault.planted
    for module in (counting, formulas, tails, solving, state, grouping)
    for name, fault in vars(module).items()
    if hasattr(fault, "planted")
}

# So that `equivalence check tests/fitters/planted.py:NAME` finds each.
globals().update({name: fault.implementation for name, fault in PLANTED.items()})
