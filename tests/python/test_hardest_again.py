"""The hardest boards of docs/records.md, proven again by other and plainer code.

Buttons with one column in the quiet patterns form a group. Its lead is its buttons that are not
pressed, less those that are. A quiet pattern negates the leads of the groups that it presses, and
the cheapest solution has the highest sum. Averaging shows that the groups within any subspace of
columns, taken alone, cannot reach a higher sum than all do.
"""
import collections
import random

import numpy as np
import pytest

import lightsout


def grown(span, column):
    return span | {each ^ column for each in span}


def closed_spans(column, earlier, later, generator):
    """Some wide subspaces that hold the column, and no later one."""
    found = {}
    for _ in range(100):
        span = {0, column}
        for other in generator.sample(earlier, len(earlier)):
            span = span if grown(span, other) & later else grown(span, other)
        found[frozenset(span)] = [each for each in [*earlier, column] if each in span]
    return sorted(found.values(), key=len)[-24:]


def signs(members):
    return list({tuple(1 - 2 * (bin(each & pattern).count("1") % 2) for each in members)
                 for pattern in range(256)})


def in_order(sizes):
    order, left = [], sorted(sizes, key=lambda column: -(sizes[column] % 2))
    while left:
        moved = ([each for each in left if bin(each & pattern).count("1") % 2]
                 for pattern in range(256))
        last = min(filter(None, moved), key=len)
        order, left = last + order, [each for each in left if each not in last]
    return order


def can_keep_within(sizes, most):
    """Whether some leads give no sum above `most`."""
    order, generator, span = in_order(sizes), random.Random(1), {0}
    leads = np.zeros((1, 0), np.int8)
    for depth, column in enumerate(order):
        # Some quiet pattern negates this lead and no earlier one, if the column is new.
        options = range(-sizes[column] if column in span else sizes[column] % 2,
                        sizes[column] + 1, 2)
        span = grown(span, column)
        leads = np.concatenate([np.insert(leads, depth, lead, axis=1) for lead in options])
        for members in closed_spans(column, order[:depth], set(order[depth + 1:]), generator):
            places = [order.index(each) for each in members]
            sums = leads[:, places].astype(np.float32) @ np.array(signs(members), np.float32).T
            leads = leads[sums.max(axis=1) <= most]
        if len(leads) == 0:
            return False
    return True


def some_board_needs(side, presses):
    patterns = [each.ravel().tolist() for each in lightsout.analyze(size=side).quiet_patterns]
    sizes = collections.Counter(sum(bit << place for place, bit in enumerate(bits))
                                for bits in zip(*patterns, strict=True))
    untouched = sizes.pop(0, 0)
    return can_keep_within(sizes, sizes.total() - 2 * (presses - untouched))


@pytest.mark.parametrize("side, presses", [(4, 7), (5, 15), (11, 65), (14, 123)])
def test_it_agrees_with_published_values(side, presses):
    assert some_board_needs(side, presses)
    assert not some_board_needs(side, presses + 1)


@pytest.mark.parametrize("side, presses", [(9, 37), (16, 124)])
def test_no_board_is_harder_than_the_records(side, presses):
    assert not some_board_needs(side, presses + 1)
