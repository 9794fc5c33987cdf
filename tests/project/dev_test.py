"""tools/dev installs what is missing, and nothing on a release that is too old. apt is a stand-in here."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SKIPPED = 77
DEBIAN_11 = {"g++": "4:10.2.1-1", "meson": "0.56.2-1", "libfmt-dev": "7.1.3+ds1-5"}
DEBIAN_12 = {"g++": "4:12.2.0-3", "meson": "1.0.1-5", "libfmt-dev": "9.1.0+ds1-2"}
STAND_INS = {
    "sudo": 'exec "$@"',
    "dpkg-query": "cat installed",
    "apt-cache": 'echo "$2:"; echo "  Candidate: $(cat "offered-$2" 2>/dev/null || echo "(none)")"',
    "apt-get": 'echo "$@" >>asked; [ "$1" != update ] || [ ! -e offline ]',
}


def all_of_build(versions):
    words = re.sub(r"#.*|>=\S+", "", (ROOT / "tools/packages/build.txt").read_text()).split()
    return {name: "1" for name in words} | versions


class Dev(unittest.TestCase):
    def run_dev(self, *arguments, offered, installed=None, offline=False):
        """Returns how it ended, and the packages that it asked apt to install."""
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch)
            for name, script in STAND_INS.items():
                (folder / name).write_text(f"#!/bin/sh\n{script}\n")
                (folder / name).chmod(0o755)
            for name, version in offered.items():
                (folder / f"offered-{name}").write_text(version)
            lines = [f"installed {name} {version}\n" for name, version in (installed or {}).items()]
            (folder / "installed").write_text("".join(lines))
            (folder / "asked").touch()
            if offline:
                (folder / "offline").touch()
            env = os.environ | {"PATH": f"{folder}:{os.environ['PATH']}", "SPRITE_BUILD_DIR": scratch}
            done = subprocess.run([ROOT / "tools/dev", *arguments], cwd=folder, env=env, capture_output=True,
                                  text=True)
            words = " ".join(re.findall(r"^install (.*)", (folder / "asked").read_text(), re.M)).split()
            return done, {word for word in words if not word.startswith("-")}

    def test_every_command_refuses_an_old_release_before_it_installs(self):
        for command in "run view play test engines bench build install lint pictures".split():
            with self.subTest(command):
                done, asked = self.run_dev(command, offered=DEBIAN_11)
                self.assertEqual((done.returncode, asked), (1, set()))
                self.assertIn("Debian 12", done.stderr)
                self.assertIn("meson 1.0 or later is needed, and apt offers 0.56.2-1", done.stderr)

    def test_old_packages_that_are_installed_do_not_pass(self):
        done, asked = self.run_dev("build", offered=DEBIAN_11, installed=all_of_build(DEBIAN_11))
        self.assertEqual((done.returncode, asked), (1, set()))
        self.assertIn("g++ 12 or later", done.stderr)

    def test_a_package_that_the_release_lacks_is_named(self):
        done, asked = self.run_dev("build", offered={"g++": "4:12.2.0-3", "meson": "1.0.1-5"})
        self.assertEqual((done.returncode, asked), (1, set()))
        self.assertIn("libfmt-dev 9 or later is needed, and apt offers none", done.stderr)

    def test_a_failed_update_is_explained(self):
        done, asked = self.run_dev("build", offered={}, offline=True)
        self.assertEqual((done.returncode, asked), (1, set()))
        self.assertIn("apt-get update failed", done.stderr)

    def test_only_what_is_missing_or_too_old_is_installed(self):
        whole = all_of_build(DEBIAN_12)
        upgraded = whole | {"meson": DEBIAN_11["meson"]}
        for installed, wanted in [({}, set(whole)), (whole, set()), (upgraded, {"meson"})]:
            done, asked = self.run_dev("packages", "build", offered=DEBIAN_12, installed=installed)
            self.assertEqual((done.returncode, asked), (0, wanted), done.stderr)


release = Path("/etc/os-release")
if not (shutil.which("dpkg") and release.exists() and re.search("debian|ubuntu", release.read_text())):
    print("Skipped: tools/dev installs packages only on Debian and Ubuntu.")
    sys.exit(SKIPPED)
unittest.main()
