"""Run every part of the benchmark, or those that are named. The status is 1 if a target was missed."""

import argparse
import importlib
import sys

from benchmark.figures import report

PARTS = ("server", "refusals", "pdfs", "phone", "offline", "result", "wilds", "groups", "evening")


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; default: all")
    parts = parser.parse_args().parts or PARTS
    if unknown := [part for part in parts if part not in PARTS]:
        parser.error(f"there is no part “{unknown[0]}”; choose from {', '.join(PARTS)}")
    print("| Work | Figure | Target | Measured |\n|---|---|---|---|", flush=True)
    return max(report(importlib.import_module(f"benchmark.{part}").run()) for part in parts)


sys.exit(main())
