"""Run every part of the benchmark, or those that are named. The exit status is 1 if a target was missed."""

import argparse
import importlib
import sys
import time

from benchmark.figures import report

SERVER_PARTS = ("rates", "archive", "tables")
PHONE_PARTS = ("phone", "phone_pdf", "offline", "result", "milestones")
PARTS = (*SERVER_PARTS, "groups", "seasons", "group_files", "spreadsheets", "pdfs", *PHONE_PARTS, "wilds", "evening")


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
    choices = f"{', '.join(PARTS)}, or server for the first three"
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{choices}; default: all")
    named = parser.parse_args().parts or PARTS
    parts = [part for name in named for part in (SERVER_PARTS if name == "server" else [name])]
    if unknown := [part for part in parts if part not in PARTS]:
        parser.error(f"there is no part “{unknown[0]}”; choose from {choices}")
    print("| Work | Figure | Target | Measured |\n|---|---|---|---|", flush=True)
    return max(map(_run_part, parts))


def _run_part(part: str) -> int:
    start = time.perf_counter()
    status = report(importlib.import_module(f"benchmark.{part}").run())
    print(f"{part} took {time.perf_counter() - start:.0f} s.", file=sys.stderr)
    return status


sys.exit(main())
