"""`./dev bench`: prints the figures, and writes build/bench.json."""

import argparse
import json
from pathlib import Path

import builds
import checks
import frame_loop
import hot_paths
import synthetic
from results import Ratio, Time, ratio_table, time_table
from timing import FOLDER, ROOT


def absolute(path: str) -> Path:
    return Path(path).resolve()


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument(
    "rules", nargs="*", type=absolute, help="default: a made-up set of the retail size"
)
parser.add_argument("--art", action="append", type=absolute, default=[])
parser.add_argument("--map", type=absolute, default=FOLDER / "made-up" / "player.map")
parser.add_argument("--only", choices=("battle", "batches", "builds", "checks"))
options = parser.parse_args()

made_up = [[str(path)] for path in synthetic.write(1, FOLDER / "made-up")]
rules, art = ([*map(str, options.rules)], [*map(str, options.art)]) if options.rules else made_up
inputs = (*rules, *(f"--art={path}" for path in art))
parts = {
    "battle": frame_loop.measure(inputs),
    "batches": hot_paths.measure(rules, art, options.map),
    "builds": builds.measure(inputs, options.map),
    "checks": checks.measure(inputs),
}
results = [found for name, part in parts.items() if options.only in (None, name) for found in part]
ratios = [found for found in results if isinstance(found, Ratio)]
times = [found for found in results if isinstance(found, Time)]
listed = [{"name": f"{r.name} ({r.build})", "ratio": r.ratio, "target": r.target} for r in ratios]
(ROOT / "build" / "bench.json").write_text(json.dumps(listed, indent=1) + "\n")

print("", time_table(times), "", ratio_table(ratios), sep="\n")
print(f"\n{sum(r.met for r in ratios)} of {len(ratios)} targets met; a miss is in **bold**")
