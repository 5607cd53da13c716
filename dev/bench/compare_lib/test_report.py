"""The table flatters nobody."""

import unittest

from .measure import Result
from .plan import AWA, GRAPHILE, OURS, OURS_FULL, OURS_PYTHON, RESTATE, RIVER, Runner
from .report import summarise


def runs(workload: str, runner: Runner, values: list[float], variant: int = 0) -> list[Result]:
    shared = {"store": "postgres", "workload": workload, "runner": runner.name, "settings": runner.settings[variant]}
    return [{**shared, "value": value, "unit": "any"} for value in values]


class Summary(unittest.TestCase):
    def test_a_peer_counts_at_the_median_of_its_best_settings(self) -> None:
        ours = runs("drain", OURS, [30, 900, 29])
        _, river = summarise(ours + runs("drain", RIVER, [10, 10, 99]) + runs("drain", RIVER, [1, 20, 21], 1))
        self.assertEqual((river.median, river.ratio, river.verdict), (20, 1.5, "≥ 2 MISSED"))

    def test_a_latency_meets_its_target_from_below(self) -> None:
        for ours, verdict in ((1, "≤ 0.6 met"), (3, "≤ 0.6 MISSED")):
            _, peer = summarise(runs("pickup", OURS, [ours]) + runs("pickup", GRAPHILE, [2]))
            self.assertEqual(peer.verdict, verdict)

    def test_no_verdict_is_given_without_a_run_of_ours(self) -> None:
        (peer,) = summarise(runs("drain", GRAPHILE, [5]))
        self.assertEqual((peer.ratio, peer.verdict), (None, "≥ 1.5"))

    def test_a_peer_that_syncs_is_compared_with_our_runs_that_do(self) -> None:
        sides = runs("loop", OURS, [9]) + runs("loop", OURS_FULL, [3]) + runs("loop", RESTATE, [2])
        self.assertEqual(summarise([run | {"store": "sqlite"} for run in sides])[-1].ratio, 1.5)

    def test_the_python_worker_is_compared_with_a_python_peer_and_shows_its_largest_memory(self) -> None:
        ours = [run | {"peak_rss_mb": run["value"]} for run in runs("drain-python", OURS_PYTHON, [50, 60, 99])]
        row, peer = summarise(ours + runs("drain-python", AWA, [30]) + runs("drain", OURS, [900]))[1:]
        self.assertEqual((row.unit, peer.ratio, peer.verdict), ("any, at most 99 MB", 2, "≥ 3 MISSED"))
