"""The manual's snippets run, and its links lead somewhere. Usage: docs_test.py LIBRARY COMPILER..."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
LIBRARY, *COMPILER = sys.argv[1:]
BUILT_OUT = os.environ["SPRITE_BUILT_OUT"].split()


def fences(page, *languages):
    found = re.findall(r"^```(\w*) ?([^\n]*)\n(.*?)^```", page.read_text(), re.M | re.S)
    return [(label, text) for language, label, text in found if language in languages]


def squeezed(text):
    return " ".join(text.split())


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Manual(unittest.TestCase):
    def succeeds(self, command, folder):
        path = f"{Path(os.environ['SPRITE_CLI']).parent}:{os.environ['PATH']}"
        env = os.environ | {"PATH": path, "LD_LIBRARY_PATH": str(Path(LIBRARY).parent)}
        done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
        # The only excuse is an error that asks for a feature which this build was configured without.
        excused = any(f"-D{feature}=enabled" in done.stderr for feature in BUILT_OUT)
        self.assertTrue(done.returncode == 0 or excused, done.stderr)

    def test_code_is_an_excerpt_of_tested_code_or_a_program_that_runs(self):
        files = [file for folder in ["samples", "tests"] for file in (ROOT / folder).rglob("*.[ch]*")]
        files = [file for file in files if file.is_file() and "node_modules" not in file.parts]
        tested = squeezed("".join(file.read_text() for file in files))
        cairo = subprocess.check_output(["pkg-config", "--cflags", "--libs", "cairo"], text=True).split()
        for page in PAGES:
            for _, code in fences(page, "cpp", "c"):
                if squeezed(code) in tested:
                    continue
                with self.subTest(page=page.name, code=code), tempfile.TemporaryDirectory() as folder:
                    self.assertIn("int main", code)
                    Path(folder, "a.cpp").write_text(code)
                    include = f"-I{ROOT / 'libsprite/include'}"
                    self.succeeds([*COMPILER, "-std=c++20", include, "a.cpp", LIBRARY, *cairo], folder)
                    self.succeeds(["./a.out"], folder)

    def test_commands_run_on_the_files_that_their_page_shows(self):
        for page in PAGES:
            with tempfile.TemporaryDirectory() as folder:
                if page.with_suffix("").is_dir():
                    shutil.copytree(page.with_suffix(""), folder, dirs_exist_ok=True)
                for name, text in fences(page, "toml"):
                    if name:
                        with Path(folder, name).open("a") as file:
                            file.write(text)
                for _, text in fences(page, "sh"):
                    for line in text.replace("\\\n", "").replace("tools/dev run ", "sprite ").splitlines():
                        if line.startswith("sprite "):
                            with self.subTest(page=page.name, line=line):
                                self.succeeds(["sh", "-c", line], folder)

    def test_links_lead_somewhere(self):
        for page in PAGES:
            prose = re.sub(r"^```.*?^```", "", page.read_text(), flags=re.M | re.S)
            for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
                with self.subTest(page=page.name, file=file, anchor=anchor):
                    target = page.parent / file if file else page
                    self.assertTrue(target.exists())
                    self.assertTrue(not anchor or anchor in anchors(target))

    def test_the_readme_lists_every_page(self):
        for page in PAGES[1:]:
            self.assertIn(f"(docs/{page.name})", PAGES[0].read_text())


unittest.main(argv=sys.argv[:1])
