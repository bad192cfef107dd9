"""`./dev bench`: prints the figures, and writes build/bench.json and a chart, build/bench.svg."""

import argparse
import json
from pathlib import Path

import jinja2

import builds
import hot_paths
from results import Ratio, Time, ratio_table, time_table


def chart(times: list[Time]) -> str:
    """The batch calls beside the fair baselines at a million objects, in each one's best build."""
    best: dict[str, dict[str, float]] = {}
    for each in sorted(times, key=lambda each: -each.amount):
        subject, _, variant = each.name.removesuffix(" (ns)").partition(", 1,048,576: ")
        if variant in ("fair", "batch", "floor"):
            best.setdefault(subject, {})[variant] = each.amount
    template = Path(__file__).with_name("chart.svg.j2").read_text()
    return jinja2.Template(template, trim_blocks=True, keep_trailing_newline=True).render(best=best)


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("rules", nargs="*")
parser.add_argument("--art", action="append", default=[])
options = parser.parse_args()

results = [
    found for part in (hot_paths, builds) for found in part.measure(options.rules, options.art)
]
ratios = [found for found in results if isinstance(found, Ratio)]
times = [found for found in results if isinstance(found, Time)]
listed = [{"name": f"{r.name} ({r.build})", "ratio": r.ratio, "target": r.target} for r in ratios]
(hot_paths.ROOT / "build" / "bench.json").write_text(json.dumps(listed, indent=1) + "\n")
(hot_paths.ROOT / "build" / "bench.svg").write_text(chart(times))

print("", time_table(times), "", ratio_table(ratios), sep="\n")
print(f"\n{sum(r.met for r in ratios)} of {len(ratios)} targets met; a miss is in **bold**")
