"""Every planted fault by name. Each is the sound Newton fitter with one mistake."""

from tests.fitters.faults import counting, formulas, grouping, solving, state, tails

PLANTED = {
    name: fault.planted
    for module in (counting, formulas, tails, solving, state, grouping)
    for name, fault in vars(module).items()
    if hasattr(fault, "planted")
}
