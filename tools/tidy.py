#!/usr/bin/env python3
"""Runs clang-tidy on source files. Usage: tidy.py BUILD_DIR FILE...

Most of clang-tidy's time goes on the standard headers, so files are first read in batches. The files of a
batch that is not clean are then read one by one, and only that is reported.
"""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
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
    ]
]
BATCH_SIZE = 12
TOP_LEVEL_NAME = re.compile(r"^(?!namespace|TEST_|using \w+[ :]+\w)[\w\[][^({=\n]*?([\w:]+) ?[({=;]", re.M)


@dataclass
class Batch:
    flags: list[str] | None
    files: list[Path] = field(default_factory=list)
    names: set[str] = field(default_factory=set)


def flags_by_file(build: Path) -> dict[Path, list[str]]:
    """Each file's compiler flags, less those that name its own target and output."""
    flags = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        options = [word for word in words[: words.index("-MD")] if not word.endswith(".p")]
        first = next(index for index, word in enumerate(options) if word.startswith("-"))
        flags[(build / entry["file"]).resolve()] = options[first:]
    return flags


def stands_alone(text: str) -> bool:
    """A macro would leak into the next file, and an unused using-declaration shows only in a main file."""
    used = re.findall(r"^\s*using [\w:]+::(\w+);", text, re.M)
    return "#define" in text or any(text.count(name) == 1 for name in used)


def batches_of(build: Path, files: list[Path]) -> list[Batch]:
    """Files share a batch if they have the same flags and seem to define no name twice."""
    known = flags_by_file(build)
    batches: list[Batch] = []
    for file in files:
        text = file.read_text()
        flags = None if file.suffix == ".c" or stands_alone(text) else known.get(file)
        names = set(TOP_LEVEL_NAME.findall(text))
        for batch in batches:
            if flags and batch.flags == flags and len(batch.files) < BATCH_SIZE and not batch.names & names:
                break
        else:
            batch = Batch(flags)
            batches.append(batch)
        batch.files.append(file)
        batch.names |= names
    return sorted(batches, key=lambda batch: -len(batch.files))


def is_clean(build: Path, batch: Batch) -> bool:
    if batch.flags is None or len(batch.files) == 1:
        return False
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as source:
        source.write("".join(f'#include "{file}"\n' for file in batch.files))
        source.flush()
        command = [*TIDY, source.name, "--", *batch.flags]
        done = subprocess.run(command, cwd=build, capture_output=True, text=True)
    if done.returncode != 0:
        first_line = done.stdout.partition("\n")[0]
        print(f"Reading {len(batch.files)} files singly, after: {first_line}", flush=True)
    return done.returncode == 0


def main() -> int:
    build, *files = [Path(argument).resolve() for argument in sys.argv[1:]]
    batches = batches_of(build, files)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        clean = pool.map(lambda batch: is_clean(build, batch), batches)
        singles = [file for batch, passed in zip(batches, clean) if not passed for file in batch.files]
        statuses = list(pool.map(lambda file: subprocess.call([*TIDY, "-p", str(build), str(file)]), singles))
    return 1 if any(statuses) else 0


if __name__ == "__main__":
    sys.exit(main())
