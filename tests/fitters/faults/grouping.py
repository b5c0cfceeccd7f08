"""The mistakes of a library that merges rows before it fits them."""

from dataclasses import replace

import numpy as np

from tests.fitters import newton
from tests.fitters.likelihood import Likelihood
from tests.fitters.planting import merge, misread, misreport, patterns, take, with_counts


def _merged(problem):
    return merge(problem, patterns(problem))


def _to_digits(X, digits):
    unit = 10 ** (np.floor(np.log10(np.abs(X) + (X == 0))) + 1 - digits)
    return np.round(X / unit) * unit


def _counted_as(problem, dtype):
    """Merged successes and failures, each of which wraps around in a narrow integer."""
    groups = _merged(problem)
    r, f = np.array([groups.successes, groups.trials - groups.successes]) % (
        np.iinfo(dtype).max + 1
    )
    return with_counts(groups, r, r + f) if (r + f).any() else groups


@misread("grouping")
def key_leaves_out_the_offset(problem):
    return merge(problem, problem.X)


@misread("grouping")
def key_rounds_the_offset(problem):
    return merge(problem, np.column_stack([problem.X, np.round(patterns(problem)[:, -1])]))


@misread("grouping")
def key_holds_eight_columns(problem):
    return merge(problem, patterns(problem, problem.X[:, :8]))


@misread("grouping")
def key_assumes_an_intercept(problem):
    return merge(problem, patterns(problem)[:, 1:])


@misread("grouping")
def key_is_the_sum_of_the_row(problem):
    return merge(problem, patterns(problem, problem.X.sum(axis=1)))


@misread("grouping")
def key_is_only_a_hash(problem):
    return merge(problem, [hash(tuple(row)) for row in patterns(problem).tolist()])


@misread("grouping")
def key_rounded_to_8_decimals(problem):
    return merge(problem, np.round(patterns(problem), 8))


@misread("grouping")
def key_rounded_to_6_digits(problem):
    return merge(problem, _to_digits(patterns(problem), 6))


@misread("grouping")
def key_in_float32(problem):
    return merge(problem, patterns(problem).astype(np.float32))


@misreport("grouping", "fitted")
def predictions_shared_to_9_digits(problem, fit):
    return Likelihood(replace(problem, X=_to_digits(problem.X, 9)), fit.coef).fitted


@misread("grouping")
def group_numbers_in_one_byte(problem):
    _, group = np.unique(patterns(problem), axis=0, return_inverse=True)
    return merge(problem, group.ravel() % 256)


@misread("grouping")
def counts_in_one_byte(problem):
    return _counted_as(problem, np.uint8)


@misread("grouping")
def counts_in_int16(problem):
    return _counted_as(problem, np.int16)


@misread("grouping")
def counts_in_int32(problem):
    return _counted_as(problem, np.int32)


@misread("grouping")
def counts_in_float32(problem):
    r, n = np.float32([problem.successes, problem.trials]).astype(float)
    return with_counts(problem, r, n)


@misread("grouping")
def identical_groups_dropped(problem):
    if problem.form != "grouped":
        return problem
    rows = np.column_stack([patterns(problem), problem.successes, problem.trials])
    return take(problem, np.unique(rows, axis=0, return_index=True)[1])


@misread("grouping")
def later_run_overwrites_the_earlier(problem):
    """Right while equal patterns are adjacent, so it takes a shuffle to show."""
    keys = patterns(problem)
    runs = merge(problem, np.cumsum(np.append(0, (keys[1:] != keys[:-1]).any(axis=1))))
    last = {tuple(key): run for run, key in enumerate(patterns(runs)) if runs.trials[run]}
    return take(runs, list(last.values()))


@misread("grouping")
def merged_proportions_averaged(problem):
    """Right until a group is split into unequal parts."""
    if problem.form != "proportion":
        return problem
    groups = _merged(problem)
    means = _merged(with_counts(problem, problem.y, np.sign(problem.trials))).y
    return with_counts(groups, means * groups.trials, groups.trials)


@misread("grouping")
def negative_zero_rows_lost(problem):
    keys = {row.tobytes() for row in problem.X}
    lost = [row.tobytes() != (twin := (row + 0.0).tobytes()) and twin in keys for row in problem.X]
    return take(problem, ~np.array(lost))


@misread("grouping")
def last_partial_chunk_lost(problem):
    return take(problem, slice(len(problem.X) // 1024 * 1024 or None))


@misreport("grouping", "df_resid")
def df_resid_of_merged_rows(problem, fit):
    return np.count_nonzero(_merged(problem).trials) - newton.independent_columns(problem).sum()
