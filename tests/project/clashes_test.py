"""No name has two definitions in one program. Usage: clashes_test.py BUILD_DIR

Modules are compiled apart, and the linker silently keeps one copy of each inline function and template. Two
types of one name then run each other's constructors and destructors.
"""

import json
import re
import shlex
import subprocess
import sys
import unittest
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(sys.argv[1])
# clang-format starts all that lies directly in a namespace in the first column.
TYPE = re.compile(r"(?:class|struct|union|enum(?: class)?) (?:SPRITE_API |alignas\(\w+\) |\[\[\w+\]\] )*"
                  r"([\w:]+)(?: final)?(?: : [^;{]*| *)(?:\{|$)")


def sources(*folders):
    files = [file for folder in folders for file in sorted((ROOT / folder).rglob("*"))]
    files = [file for file in files if "node_modules" not in file.parts]
    files = [file for file in files if not file.is_relative_to(ROOT / "tools/wraps")]
    return [file for file in files if file.suffix in {".cpp", ".h", ".hpp"}]


def types_in(text):
    """The full names of the types that a file defines for other files to link with."""
    spaces = []
    for line in text.splitlines():
        if opened := re.fullmatch(r"namespace ([\w:]*) ?\{", line):
            spaces.append(opened[1])
        elif line.startswith("}  // namespace"):
            spaces.pop()
        elif (defined := TYPE.match(line)) and all(spaces):
            yield "::".join([*spaces, defined[1]])


def clashes(files):
    homes = defaultdict(list)
    for file in files:
        for name in set(types_in(file.read_text(encoding="utf-8"))):
            homes[name].append(str(file.relative_to(ROOT)))
    return {name: found for name, found in homes.items() if len(found) > 1}


def library_compiler():
    """The command that compiles the module which sees all others, less its input and its outputs."""
    entries = json.loads((BUILD / "compile_commands.json").read_text())
    command = next(entry["command"] for entry in entries if "libsprite-capi.a" in entry["output"])
    words = shlex.split(command)
    return words[:words.index("-MD")]


class Clashes(unittest.TestCase):
    maxDiff = None

    def test_the_scan_finds_definitions_and_nothing_else(self):
        text = ("namespace a::b {\nstruct Ahead;\nclass SPRITE_API One final : public Base {\n"
                "  struct Inner {};\n};\nnamespace {\nstruct Private {};\n}  // namespace\n"
                "enum class Two : int { x };\nstruct One::State {\n};\n}  // namespace a::b\nunion Three {};")
        self.assertEqual(list(types_in(text)), ["a::b::One", "a::b::Two", "a::b::One::State", "Three"])

    def test_no_type_is_defined_twice(self):
        # An absent.cpp is built in place of its module, never with it.
        files = sources("libsprite", "samples", "tests", "tools")
        self.assertEqual(clashes(file for file in files if file.name != "absent.cpp"), {})

    def test_the_private_headers_compile_together(self):
        """This finds inline functions, templates and constants as well."""
        headers = [file for file in sources("libsprite") if file.suffix == ".hpp"]
        # librsvg is optional.
        headers = [file for file in headers if "<librsvg/" not in file.read_text(encoding="utf-8")]
        done = subprocess.run([*library_compiler(), "-fsyntax-only", "-x", "c++", "-"], cwd=BUILD, text=True,
                              input="".join(f'#include "{file}"\n' for file in headers), capture_output=True)
        self.assertEqual(done.returncode, 0, done.stderr)


unittest.main(argv=sys.argv[:1])
