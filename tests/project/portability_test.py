"""Faults that the machine at hand would not show: they need a newer library, or a slower processor."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TIME_LIMIT = re.compile(
    r"doctest::timeout|\btimeout\W{1,4}[1-9]|-max_total_time=|\b(wait_for|wait_until|alarm)\((?!.*\(0\))",
    re.IGNORECASE,
)


def texts(folders, suffixes):
    for folder in folders:
        for file in sorted((ROOT / folder).rglob("*")):
            fetched = "node_modules" in file.parts or file.is_relative_to(ROOT / "tools/wraps")
            if file.suffix in suffixes and not fetched:
                yield file.relative_to(ROOT), file.read_text(encoding="utf-8")


class Portability(unittest.TestCase):
    def test_fmt_join_comes_from_the_header_that_has_it_since_fmt_11(self):
        sources = texts(["libsprite", "samples", "tests", "tools"], {".cpp", ".hpp"})
        lacking = [file for file, text in sources if "fmt::join" in text and "<fmt/ranges.h>" not in text]
        self.assertEqual(lacking, [])

    def test_no_test_has_a_time_limit_of_its_own(self):
        limits = [
            f"{file}:{number}: {line.strip()}"
            for file, text in texts(["tests"], {".build", ".cpp", ".hpp", ".js", ".py", ".sh"})
            for number, line in enumerate(text.splitlines(), 1)
            if TIME_LIMIT.search(line) and "HANG_SECONDS" not in line and file.name != Path(__file__).name
        ]
        self.assertFalse(limits, "count the work, or wait for a condition; hang_seconds ends what hangs")


unittest.main()
