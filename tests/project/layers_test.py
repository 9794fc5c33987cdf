"""Modules depend one way, as docs/architecture.md says; tools, samples and the C API use public headers."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LIBRARY = ROOT / "libsprite"


def table_of_modules():
    """For each row of the table in the docs: the module's public headers, and the modules it uses."""
    text = (ROOT / "docs/architecture.md").read_text()
    rows = re.findall(r"^\| `(\w+)/` \|[^|]*\|([^|]*)\|([^|]*)\|$", text, re.M)
    return {name: (re.findall(r"\w+", headers), re.findall(r"\w+", uses)) for name, headers, uses in rows}


MODULES = table_of_modules()
OWNERS = {header: name for name, (headers, _) in MODULES.items() for header in headers}


def reachable(module):
    return {module}.union(*(reachable(used) for used in MODULES[module][1]))


def sources(folder):
    files = (file for file in folder.rglob("*") if file.suffix in {".c", ".h", ".cpp", ".hpp"})
    return [file for file in files if not file.is_relative_to(ROOT / "tools/wraps")]


def includes(file):
    return re.findall(r'^#include [<"](.*)[>"]', file.read_text(), re.M)


def module_of(include):
    folder, _, name = include.partition("/")
    if folder == "sprite":
        return OWNERS[Path(name).stem]
    return folder if name and folder in MODULES else None


class Layers(unittest.TestCase):
    def test_the_table_is_whole_and_uses_only_earlier_rows(self):
        folders = {path.name for path in LIBRARY.iterdir() if path.is_dir()}
        self.assertEqual(set(MODULES), folders - {"include"})
        self.assertEqual(set(OWNERS), {file.stem for file in sources(LIBRARY / "include")})
        for index, (_, uses) in enumerate(MODULES.values()):
            self.assertLessEqual(set(uses), set(list(MODULES)[:index]))

    def test_modules_include_only_what_lies_below_them(self):
        for file in sources(LIBRARY):
            module = module_of(str(file.relative_to(LIBRARY)).removeprefix("include/"))
            for include in includes(file):
                with self.subTest(file=str(file), include=include):
                    self.assertIn(module_of(include), reachable(module) | {None})

    def test_the_edges_use_only_public_headers(self):
        for folder in ["tools", "samples", "libsprite/capi", "libsprite/include"]:
            for file in sources(ROOT / folder):
                for include in includes(file):
                    with self.subTest(file=str(file), include=include):
                        self.assertFalse((LIBRARY / include).exists() and not include.startswith("capi/"))

    def test_public_headers_show_none_of_our_dependencies_but_cairo(self):
        for file in sources(LIBRARY / "include"):
            for include in includes(file):
                self.assertRegex(include, r"^(sprite/.*|cairo\.h|std\w+\.h|[a-z_]+)$")

    def test_the_umbrella_header_includes_all_others(self):
        headers = {f"sprite/{file.name}" for file in (LIBRARY / "include/sprite").glob("*.hpp")}
        included = set(includes(LIBRARY / "include/sprite/sprite.hpp"))
        self.assertEqual(included, headers - {"sprite/sprite.hpp"})


unittest.main()
