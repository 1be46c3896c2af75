"""Print one table of measurements against their targets."""

import argparse
import os
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from bench import startup
from bench.chromium import launch_chromium
from bench.host import gzip_host
from lsq_lab.cli import build


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    parser.add_argument(
        "--only", choices=("startup", "interaction", "engines", "homework", "classes")
    )
    parser.add_argument("--repeats", type=int, default=5, help="start-ups to take the median of")
    options = parser.parse_args()
    table = [("Measure", "Result", "Target")]
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        site = Path(os.environ.get("LSQ_SITE") or Path(name, "built"))
        if "LSQ_SITE" not in os.environ:
            build(site)
        with gzip_host(site, Path(name)) as addresses:
            if options.only in (None, "startup"):
                table += startup.rows(playwright, site, *addresses, options.repeats)
            if options.only in (None, "interaction"):
                from bench import interaction

                table += interaction.rows(launch_chromium(playwright), *addresses)
            if options.only in (None, "engines"):
                from bench import frame_rates

                table += frame_rates.rows(*addresses)
            if options.only in (None, "homework"):
                from bench import homework

                table += homework.rows(launch_chromium(playwright), addresses[0])
        if options.only in (None, "classes"):
            from bench import classes

            table += classes.rows(launch_chromium(playwright))
    _print_table(table)


def _print_table(table: list[tuple[str, str, str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for row in (table[0], ["-" * width for width in widths], *table[1:]):
        print("|", " | ".join(map(str.ljust, row, widths)), "|")


if __name__ == "__main__":
    main()
