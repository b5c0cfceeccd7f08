"""Tables that pile up hardships, where the public strategies draw one at a time."""

import numpy as np

from equivalence import Dataset
from equivalence.model.names import LINKS


def extreme_table(seed):
    """A table and a link."""
    random = np.random.default_rng(seed)

    def sometimes(chance):
        return random.random() < chance

    columns = int(random.integers(1, 5))
    rows = int(random.integers(70, 140) if sometimes(0.06) else random.integers(1, 13))
    X = random.normal(size=(rows, columns))
    if sometimes(0.5):
        X = np.rint(X * random.choice([0.7, 2]))
    if sometimes(0.8):
        X[:, 0] = 1
    if sometimes(0.15):  # a far point
        X[random.integers(rows), -1] = random.choice([-1, 1]) * 10 ** random.uniform(1, 8)
    if sometimes(0.15):  # rows one unit in the last place apart
        X[-1] = X[0]
        X[-1, -1] = np.nextafter(X[0, -1] or 1.0, random.choice([-np.inf, np.inf]))
    eta = X @ random.normal(size=columns) * random.choice([0.3, 1, 5, 100])
    offset = random.normal(size=rows) * random.choice([1, 1, 5, 12]) if sometimes(0.3) else None
    if offset is not None and sometimes(0.3):
        offset += random.choice([-700, -40, 40, 700]) * X[:, 0]
    trials = np.rint(10 ** random.uniform(0, random.choice([0, 1, 1, 5, 12]), rows)).astype(int)
    if sometimes(0.2):
        trials[random.random(rows) < 0.3] = 0
    chance = random.random(rows) if sometimes(0.2) else (1 + np.tanh(eta / 2)) / 2
    successes = random.binomial(trials, chance)
    for j in range(1, columns):
        if sometimes(0.15):  # years and timestamps
            X[:, j] += random.choice([2000, 1.7e9, 1.7e12])
        if sometimes(0.2):
            X[:, j] *= 10 ** random.uniform(-8, 8)
    if columns > 1 and sometimes(0.15):  # aliased, exactly or but for rounding
        X[:, -1] = X[:, :-1] @ random.integers(-2, 3, columns - 1)
    return Dataset(X, successes, trials, offset), LINKS[seed % 3]
