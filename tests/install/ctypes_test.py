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


class Sized(c.Structure):
    """A struct that begins with its size."""

    _fields_ = [("size", c.c_size_t)]

    def __init__(self, **values):
        super().__init__(size=c.sizeof(self), **values)


class Actor(Sized):
    _fields_ = (
        fields(c.c_void_p, "look animator clip")
        + fields(c.c_double, "t x y scale stretch alpha rotation shadow altitude flash")
        + [("tint", c.c_uint32), ("facing", c.c_uint8)]
        + fields(c.c_bool, "flip snap blink")
    )


class SeedSpec(Sized):
    """Only the first field, as if from an earlier release."""

    _fields_ = [("kind", c.c_char_p)]


class AtlasSpec(Sized):
    _fields_ = fields(c.c_int, "page_size pages") + fields(c.c_bool, "straight_alpha rgba")


class Slot(c.Structure):
    _fields_ = fields(c.c_int, "page x y width height")


class Vertex(c.Structure):
    _fields_ = fields(c.c_float, "x y u v")


class Quad(c.Structure):
    _fields_ = (
        [("corners", Vertex * 4), ("tint", c.c_float * 4)]
        + fields(c.c_float, "flash alpha")
        + [("slot", Slot), ("actor", c.c_uint32)]
        + fields(c.c_bool, "shadow pixel_art")
    )


class Upload(c.Structure):
    _fields_ = [("pixels", c.POINTER(c.c_uint32)), ("slot", Slot)]


class List(c.Structure):
    _fields_ = [("items", c.POINTER(c.c_char_p)), ("count", c.c_size_t)]


class Problem(c.Structure):
    _fields_ = fields(c.c_char_p, "file cause") + fields(c.c_int, "line column")


lib.sprite_instance_default.restype = Instance
lib.sprite_last_problem.restype = c.POINTER(Problem)


def call(name, *arguments):
    if getattr(lib, "sprite_" + name)(*arguments) != 0:
        raise RuntimeError(lib.sprite_last_error().decode())


def array_from(kind, name, *arguments):
    items, count = c.POINTER(kind)(), c.c_size_t()
    call(name, *arguments, c.byref(items), c.byref(count))
    return items[:count.value]


def names_from(name, *arguments):
    found = c.POINTER(List)()
    call(name, *arguments, c.byref(found))
    names = [item.decode() for item in found[0].items[:found[0].count]]
    lib.sprite_list_free(found)
    return names


class Gpu:
    """Holds pages, and draws upright, opaque quads that do not overlap."""

    def __init__(self, page_size):
        self.page_size = page_size
        self.texels = {}

    def upload(self, upload):
        slot = upload.slot
        for i, pixel in enumerate(upload.pixels[:slot.width * slot.height]):
            self.texels[slot.page, slot.x + i % slot.width, slot.y + i // slot.width] = pixel

    def draw(self, quad, screen, width):
        a, b = quad.corners[0], quad.corners[2]
        for y in range(round(a.y), round(b.y)):
            for x in range(round(min(a.x, b.x)), round(max(a.x, b.x))):
                u = a.u + (b.u - a.u) * (x + 0.5 - a.x) / (b.x - a.x)
                v = a.v + (b.v - a.v) * (y + 0.5 - a.y) / (b.y - a.y)
                texel = quad.slot.page, int(u * self.page_size), int(v * self.page_size)
                screen[y * width + x] = self.texels[texel]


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

    def test_the_quads_of_an_atlas_show_what_a_draw_does(self):
        renderer = self.handle("renderer_create", None)
        atlas = self.handle("atlas_create", c.byref(AtlasSpec(page_size=256, pages=1)))
        crowd = (Actor * 3)()
        count = c.c_size_t(len(crowd))
        for i, actor in enumerate(crowd):
            call("actor_init", c.byref(actor), c.c_size_t(c.sizeof(Actor)))
            actor.look, actor.clip, actor.x, actor.y = self.look, self.run_clip, 70 + 140 * i, 110
            actor.facing = 2 * i
        gpu = Gpu(256)
        for tick in range(8):
            for actor in crowd:
                actor.t = tick / 15
            call("atlas_begin_frame", atlas)
            quads = array_from(Quad, "atlas_place", atlas, renderer, crowd, count, None)
            for upload in array_from(Upload, "atlas_take_uploads", atlas):
                gpu.upload(upload)
            screen = [0] * (420 * 130)
            for quad in quads:
                gpu.draw(quad, screen, 420)

            pixels = (c.c_uint32 * len(screen))()
            call("draw", renderer, c.byref(Target(None, c.addressof(pixels), 420, 130, 0)), crowd, count)
            self.assertEqual([quad.actor for quad in quads], [0, 1, 2])
            self.assertTrue(any(screen) and screen == pixels[:], f"tick {tick}")

    def test_a_person_has_traits_that_a_seed_can_choose(self):
        person = self.handle("seed_character", b"7", c.byref(SeedSpec(kind=b"person")), free="character")
        traits = dict(trait.split("=") for trait in names_from("character_list", person, b"traits"))
        self.assertIn(traits["hair"], names_from("seed_list", b"person", b"hair"))

    def test_a_problem_has_its_place(self):
        with self.assertRaises(RuntimeError):
            self.handle("character_parse", b"format = 1\nname = \nlike = 'cat'\n", b"pip.toml")
        problem = lib.sprite_last_problem(c.c_size_t(0))[0]
        self.assertEqual((problem.file, problem.line), (b"pip.toml", 2))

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
