#!/usr/bin/env python3
"""Runs clang-tidy on source files. Usage: tidy.py BUILD_DIR FILE...

Most of clang-tidy's time goes on the standard headers, so files that the build joins are read together.
"""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TIDY = ["clang-tidy-19", "--quiet", f"--config-file={Path(__file__).resolve().parents[1] / '.clang-tidy'}"]
TIDY += [
    f"--extra-arg={flag}"
    for flag in [
        "-Wno-unknown-warning-option",
        "-fno-caret-diagnostics",
        "-Wno-deprecated-declarations",  # Clang 19 flags libstdc++ 12's own stable_sort.
        "-DHWY_COMPILE_ONLY_STATIC",  # A kernel need be read for only one instruction set.
        "-march=native",
        # At its default of 225,000 steps a function, the static analyzer does not fit in CI's time.
        *"-Xclang -analyzer-config -Xclang max-nodes=10000".split(),
    ]
]

Unit = tuple[list[Path], list[str]]  # Source files, and their compiler's flags.


def units_of(build: Path) -> list[Unit]:
    units = []
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        options = words[: words.index("-MD")]
        first = next(index for index, word in enumerate(options) if word.startswith("-"))
        source = build / entry["file"]
        names = [entry["file"]]
        if re.search(r"-unity\d+$", source.stem):
            names = re.findall(r"#include<(.*)>", source.read_text())
        units.append(([(build / name).resolve() for name in names], options[first:]))
    return units


def has_unused_using(file: Path) -> bool:
    """The check for those sees only the main file."""
    text = file.read_text()
    return any(text.count(name) == 1 for name in re.findall(r"^\s*using [\w:]+::(\w+);", text, re.M))


def batches_of(units: list[Unit], files: list[Path]) -> list[Unit]:
    """A file that this configuration leaves out takes the flags of its nearest neighbour."""
    joined = {file for file in files if not has_unused_using(file)}
    batches = [([file for file in members if file in joined], flags) for members, flags in units]
    known = {file: flags for members, flags in units for file in members}
    for file in files:
        if file not in joined or file not in known:
            kin = [other for other in known if other.suffix == file.suffix]
            nearest = max(kin, key=lambda other: len(os.path.commonpath([file, other])))
            batches.append(([file], known[nearest]))
    return sorted((batch for batch in batches if batch[0]), key=lambda batch: -len(batch[0]))


def tidy(build: Path, batch: Unit) -> int:
    files, flags = batch
    # The static analyzer looks into included source files only under this name.
    with tempfile.NamedTemporaryFile("w", prefix="UnifiedSource", suffix=".cpp") as source:
        source.write("".join(f'#include "{file}"\n' for file in files))
        source.flush()
        return subprocess.call([*TIDY, source.name if len(files) > 1 else files[0], "--", *flags], cwd=build)


def main() -> int:
    build, *files = [Path(argument).resolve() for argument in sys.argv[1:]]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        statuses = list(pool.map(lambda batch: tidy(build, batch), batches_of(units_of(build), files)))
    return 1 if any(statuses) else 0


if __name__ == "__main__":
    sys.exit(main())
