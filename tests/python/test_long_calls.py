"""The all-on 159x159 is out of reach, so these calls end only by being stopped."""
import signal
import threading

import pytest

import lightsout


@pytest.mark.parametrize("call", [
    lambda: lightsout.solve(size=159, time_limit=0),
    lambda: lightsout.solve_each([lightsout.Puzzle(size=159)] * 1000, time_limit=0),
    lambda: lightsout.explain(size=159, time_limit=0),
    lambda: lightsout.generate(size=6, par=18, levels=10 ** 9),
])
def test_another_thread_runs_meanwhile_and_its_ctrl_c_stops_the_call(call):
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        call()
    signal.signal(signal.SIGINT, before)


def test_a_time_limit_keeps_the_best_so_far():
    result = lightsout.solve(size=159, time_limit=0.3, threads=1)
    assert result.status == "feasible" and result.lower_bound < result.cost
    assert lightsout.verify(result.puzzle, result)
