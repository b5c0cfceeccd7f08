"""Published data that ships with the package."""

import csv
from importlib.resources import files

from equivalence.model.dataset import Dataset


def orings() -> Dataset:
    """O-rings damaged, out of six, on the 23 shuttle flights before Challenger's last.

    The columns are an intercept and the temperature at launch in °F. The data are from Dalal,
    Fowlkes and Hoadley (1989), "Risk analysis of the space shuttle: pre-Challenger prediction of
    failure", Journal of the American Statistical Association 84.
    """
    text = files("equivalence.corpus").joinpath("orings.csv").read_text(encoding="utf-8")
    flights = list(csv.DictReader(text.splitlines()))
    return Dataset(
        X=[[1, int(flight["temp"])] for flight in flights],
        successes=[int(flight["damage"]) for flight in flights],
        trials=[int(flight["total"]) for flight in flights],
    )
