"""Drives an installed libsprite from Python. Usage: ctypes_test.py LIBRARY"""

import ctypes as c
import json
import sys
import tempfile
import unittest
from pathlib import Path

lib = c.CDLL(sys.argv.pop(1))
lib.sprite_last_error.restype = c.c_char_p
lib.sprite_animator_event.restype = c.c_char_p


def fields(kind, names):
    return [(name, kind) for name in names.split()]


class Instance(c.Structure):
    _fields_ = (
        fields(c.c_void_p, "look animator clip")
        + fields(c.c_double, "t x y scale stretch alpha rotation shadow altitude flash")
        + fields(c.c_bool, "flip snap blink")
    )


class Target(c.Structure):
    _fields_ = fields(c.c_void_p, "cr pixels") + fields(c.c_int, "width height stride")


class FrameInfo(c.Structure):
    _fields_ = [("id", c.c_uint64), ("pixels", c.POINTER(c.c_uint32)), ("density", c.c_double)] + fields(
        c.c_int, "width height stride pivot_x pivot_y"
    )


class Stats(c.Structure):
    _fields_ = fields(
        c.c_uint64,
        "hits misses evictions bakes rebakes frames pixels bytes oversize "
        "failures stand_ins postponed pending",
    ) + [("bake_seconds", c.c_double), ("guard_engaged", c.c_bool)]


lib.sprite_instance_default.restype = Instance


def call(name, *arguments):
    if getattr(lib, "sprite_" + name)(*arguments) != 0:
        raise RuntimeError(lib.sprite_last_error().decode())


class InstalledLibrary(unittest.TestCase):
    def handle(self, name, *arguments, free=None):
        handle = c.c_void_p()
        call(name, *arguments, c.byref(handle))
        self.addCleanup(getattr(lib, f"sprite_{free or name.split('_')[0]}_free"), handle)
        return handle

    def setUp(self):
        self.cat = self.handle("character_open", b"cat")
        self.look = self.handle("look_create", self.cat, None)
        self.run_clip = self.handle("clip_open", self.cat, b"run")

    def test_a_draw_puts_the_frame_at_the_feet(self):
        renderer = self.handle("renderer_create", None)
        one = lib.sprite_instance_default()
        one.look, one.clip, one.x, one.y = self.look, self.run_clip, 60, 100
        pixels = (c.c_uint32 * (120 * 120))()
        target = Target(None, c.addressof(pixels), 120, 120, 0)
        call("renderer_draw", renderer, c.byref(target), c.byref(one), c.c_size_t(1))

        info = FrameInfo()
        frame = self.handle("renderer_frame", renderer, c.byref(one), free="frame")
        call("frame_get_info", frame, c.byref(info))
        self.assertGreater(info.height, 50)
        for y in range(info.height):
            drawn = (100 - info.pivot_y + y) * 120 + 60 - info.pivot_x
            baked = y * info.stride // 4
            self.assertEqual(pixels[drawn:drawn + info.width], info.pixels[baked:baked + info.width])

        stats = Stats()
        call("renderer_get_stats", renderer, c.byref(stats))
        self.assertEqual((stats.hits, stats.misses, stats.pixels), (1, 1, info.width * info.height))

    def test_an_animator_fires_events(self):
        animator = self.handle("animator_create", self.run_clip, 0)
        call("animator_advance", animator, c.c_double(1))
        self.assertEqual(lib.sprite_animator_event(animator, c.c_size_t(0)), b"footstep")

    def test_a_sheet_is_exported(self):
        with tempfile.TemporaryDirectory() as folder:
            call("export_sheet", self.look, folder.encode(), None)
            self.assertIn("cat/run/0000", json.loads(Path(folder, "cat.json").read_text())["frames"])

    def test_an_error_has_a_message(self):
        with self.assertRaisesRegex(RuntimeError, "victory"):
            self.handle("clip_open", self.cat, b"victroy")


unittest.main()
