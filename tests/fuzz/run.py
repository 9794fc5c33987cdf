#!/usr/bin/env python3
"""Runs a fuzz target, seeded from the cast and the docs: run.py path|loader PROGRAM [LIBFUZZER_OPTION...]

It tries as many inputs on any machine, unless given -runs. A failing input is saved beside the program.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
RUNS = {"path": 50_000, "loader": 2_000}
HEADING = 'format = 1\nname = "a"\nlike = "slime"\n'
LAYERED_DRAWING = """format = 1
name = "a"
body = "quadruped"
[drawing]
file = "kid.png"
area = [0, 0, 100, 60]
faces = "left"
smooth = false
height = 40
layer = [{}, { crop = [0, 0, 400, 400], joint = "head", when = { eyes = "open" } }]
[drawing.joint]
head = [30, 20]
tail = [80, 30]
leg_front_near = [30, 30]
foot_front_near = [30, 55]
"""


def character_files():
    for file in sorted((ROOT / "libsprite/cast/characters").glob("*.toml")):
        yield file.read_text(encoding="utf-8")
    for example in re.findall(r"```toml[^\n]*\n(.*?)```", reference(), re.S):
        yield example if "format =" in example else HEADING + example


def dressed_files():
    """Characters whose own pieces are copies of stock ones: each mannequin, and some for people."""
    wardrobe = ROOT / "libsprite/cast/wardrobe"
    files = sorted(wardrobe.glob("*/*.toml"))
    files += [min(folder.glob("*.toml")) for folder in sorted(wardrobe.glob("person/*/"))]
    for file in files:
        text = file.read_text(encoding="utf-8")
        first = re.search(r'^\[piece\.(\w+)\].*?^slot = "(\w+)"', text, re.M | re.S)
        if first and (first[2] == "mannequin" or "person" in file.relative_to(wardrobe).parts):
            heading = f'format = 1\nname = "a"\ntraits.{first[2]} = "{first[1]}"\n'
            yield heading + text[first.start():]


def loader_inputs():
    yield from character_files()
    yield from dressed_files()
    yield LAYERED_DRAWING
    for file in sorted((ROOT / "libsprite/cast/moves").glob("*.toml")):
        text = file.read_text(encoding="utf-8")
        yield "# moves\n" + text
        yield re.sub(r"^format = 1\n", HEADING, text, flags=re.M)


def path_data():
    yield "m.5.5a5 3 30 0110 0s2-1 3 0t1e1 2zh1v-1"
    for text in character_files():
        yield from re.findall(r'path = "+([^"]+)"', text)


def reference():
    pages = ("character-files", "facings", "moves", "people", "pieces")
    return "".join((ROOT / f"docs/{page}.md").read_text(encoding="utf-8") for page in pages)


def main(kind, program, *options):
    program = Path(program).resolve()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "corpus").mkdir()
        for number, seed in enumerate(path_data() if kind == "path" else loader_inputs()):
            (folder / "corpus" / str(number)).write_text(seed, encoding="utf-8")
        words = ["1e9", "1e-300", "4096", "0.001"]
        if kind == "loader":
            words += ["nan", *sorted(set(re.findall(r"`([a-z_]+)`", reference())))]
            for name in ("badge.png", "kid.png"):
                shutil.copy(ROOT / "docs/pictures/tutorial-blob.png", folder / name)
        (folder / "words").write_text("".join(f'"{word}"\n' for word in words))
        command = [program, "-seed=1", f"-runs={RUNS[kind]}", "-dict=words", "-verbosity=0",
                   "-print_funcs=0", "-print_final_stats=1", f"-artifact_prefix={program}-",
                   *options, "corpus"]
        environment = {"UBSAN_OPTIONS": "halt_on_error=1:print_stacktrace=1", **os.environ}
        return subprocess.run(command, cwd=folder, env=environment).returncode


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
