"""Medians and ratios, as a Markdown table and as an SVG chart."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from html import escape
from itertools import groupby
from statistics import median

from .measure import Result
from .plan import OURS, OURS_FULL, PEERS, STORES, WORKLOADS, runners


@dataclass(frozen=True)
class Row:
    store: str
    workload: str
    name: str
    unit: str
    values: list[float]
    # Our median over this row's, for a peer.
    ratio: float | None
    target: float | None

    @property
    def median(self) -> float:
        return median(self.values)

    @property
    def verdict(self) -> str:
        if self.target is None:
            return ""
        at_most = WORKLOADS[self.workload].is_latency
        bound = f"{'≤' if at_most else '≥'} {self.target:g}"
        if self.ratio is None:
            return bound
        met = self.ratio <= self.target if at_most else self.ratio >= self.target
        return f"{bound} {'met' if met else 'MISSED'}"


def summarise(results: list[Result]) -> list[Row]:
    rows = []
    for store in STORES:
        for workload in WORKLOADS:
            targets = {peer.name: target for peer, target in PEERS.get((store, workload), [])}
            medians: dict[str, float] = {}
            for runner in runners(store, workload):
                runs = [
                    r for r in results if (r["store"], r["workload"], r["runner"]) == (store, workload, runner.name)
                ]
                if not runs:
                    continue
                by_settings: dict[str, list[float]] = defaultdict(list)
                for run in runs:
                    by_settings[str(run["settings"])].append(run["value"])
                values = (min if WORKLOADS[workload].is_latency else max)(by_settings.values(), key=median)
                medians[runner.name] = median(values)
                ours = medians.get((OURS_FULL if runner.syncs else runners(store, workload)[0]).name)
                ratio = ours / median(values) if ours and runner.name in targets else None
                unit = runs[0]["unit"]
                if all("p99_ms" in run for run in runs):
                    unit += f", p99 {_number(median(run['p99_ms'] for run in runs))}"
                if all("rate" in run for run in runs):
                    unit += f", at {_number(median(run['rate'] for run in runs))}/s"
                if all(run.get("peak_rss_mb") for run in runs):
                    unit += f", at most {max(run['peak_rss_mb'] for run in runs)} MB"
                rows.append(Row(store, workload, runner.name, unit, values, ratio, targets.get(runner.name)))
    return rows


def _number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def table(rows: list[Row]) -> str:
    lines = [["store", "workload", "engine", "median", "range", "runs", "ours / theirs", "target"]]
    for row in rows:
        figure = f"{_number(row.median)} {row.unit}"
        spread = f"{_number(min(row.values))} to {_number(max(row.values))}"
        ratio = "" if row.ratio is None else f"{row.ratio:.2f}"
        lines.append(
            [STORES[row.store], row.workload, row.name, figure, spread, str(len(row.values)), ratio, row.verdict]
        )
    widths = [max(map(len, column)) for column in zip(*lines)]
    lines.insert(1, ["-" * width for width in widths])
    return "\n".join("| " + " | ".join(map(str.ljust, line, widths)) + " |" for line in lines)


def chart(rows: list[Row]) -> str:
    """A column for each store. Each workload's bars start at zero and have a scale of their own."""
    column_width, bar_width, pitch, margin = 330, 290, 34, 20
    parts = []
    height = columns = 0
    for store, of_store in groupby(rows, lambda row: row.store):
        x, y = margin + columns * column_width, 34
        parts.append(f'<text x="{x}" y="{y}" font-size="18" font-weight="bold">{STORES[store]}</text>')
        for workload, group in groupby(of_store, lambda row: row.workload):
            bars = list(group)
            hint = ", less is better" if WORKLOADS[workload].is_latency else ""
            unit = escape(bars[0].unit.partition(",")[0])
            y += 30
            parts.append(f'<text x="{x}" y="{y}" font-weight="bold">{workload} ({unit}{hint})</text>')
            for row in bars:
                width = max(1, bar_width * row.median / max(bar.median for bar in bars))
                colour = "#2563eb" if row.name.startswith(OURS.name) else "#9ca3af"
                parts += [
                    f'<text x="{x}" y="{y + 19}">{escape(row.name)}</text>',
                    f'<text x="{x + bar_width}" y="{y + 19}" text-anchor="end">{_number(row.median)}</text>',
                    f'<rect x="{x}" y="{y + 24}" width="{width:.1f}" height="9" rx="2" fill="{colour}"/>',
                ]
                y += pitch
        height, columns = max(height, y + margin), columns + 1
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{columns * column_width}" height="{height}"'
            ' font-family="sans-serif" font-size="13" fill="#111827" role="img">',
            "<title>Medians of Fenceflow and its peers, by store and workload</title>",
            '<rect width="100%" height="100%" fill="white"/>',
            *parts,
            "</svg>\n",
        ]
    )
