"""Reads and writes the parts of the WebAssembly binary format that split.py needs."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import IntEnum
from typing import TypeVar

Item = TypeVar("Item")
HEADER = b"\0asm\1\0\0\0"


class Section(IntEnum):
    """In the order that they have in a file."""

    TYPE = 1
    IMPORT = 2
    FUNCTION = 3
    TABLE = 4
    MEMORY = 5
    TAG = 13
    GLOBAL = 6
    EXPORT = 7
    START = 8
    ELEMENT = 9
    DATA_COUNT = 12
    CODE = 10
    DATA = 11


class Kind(IntEnum):
    """Of an import or an export."""

    FUNCTION = 0
    TABLE = 1
    MEMORY = 2
    GLOBAL = 3
    TAG = 4


class Op:
    UNREACHABLE = b"\x00"
    IF = b"\x04\x40"
    END = b"\x0b"
    CALL = b"\x10"
    CALL_INDIRECT = b"\x11"
    DROP = b"\x1a"
    LOCAL_GET = b"\x20"
    TABLE_GET = b"\x25"
    I32_CONST = b"\x41"
    REF_IS_NULL = b"\xd1"


Sections = dict[Section | str, bytes]  # A custom section goes by its name.


class Reader:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.at = 0

    def done(self) -> bool:
        return self.at == len(self.data)

    def take(self, count: int) -> bytes:
        self.at += count
        return self.data[self.at - count:self.at]

    def expect(self, expected: bytes) -> None:
        if self.take(len(expected)) != expected:
            raise ValueError(f"this module is not laid out as expected: {expected!r} is missing")

    def number(self) -> int:
        """A negative one comes out wrong, but is passed over properly."""
        value = shift = 0
        while True:
            byte = self.data[self.at]
            self.at += 1
            value |= (byte & 127) << shift
            if byte < 128:
                return value
            shift += 7

    def sized(self) -> bytes:
        return self.take(self.number())

    def name(self) -> str:
        return self.sized().decode()

    def constant(self) -> int:
        self.expect(Op.I32_CONST)
        value = self.number()
        self.expect(Op.END)
        return value

    def each(self, read: Callable[["Reader"], Item]) -> list[Item]:
        return [read(self) for _ in range(self.number())]


def number(value: int) -> bytes:
    """Its top bit is left clear, so it also reads right as a signed number."""
    return bytes([value]) if value < 64 else bytes([value & 127 | 128]) + number(value >> 7)


def sized(data: bytes) -> bytes:
    return number(len(data)) + data


def name(text: str) -> bytes:
    return sized(text.encode())


def constant(value: int) -> bytes:
    return Op.I32_CONST + number(value) + Op.END


def vector(items: Iterable[bytes]) -> bytes:
    listed = list(items)
    return number(len(listed)) + b"".join(listed)


def extended(section: bytes, items: list[bytes]) -> bytes:
    reader = Reader(section)
    return number(reader.number() + len(items)) + section[reader.at:] + b"".join(items)


def read_sections(data: bytes) -> Sections:
    reader = Reader(data)
    reader.expect(HEADER)
    sections: Sections = {}
    while not reader.done():
        code, content = reader.number(), Reader(reader.sized())
        key: Section | str = Section(code) if code else content.name()
        sections[key] = content.data[content.at:]
    return sections


def write_sections(sections: Sections) -> bytes:
    known = [bytes([key]) + sized(sections[key]) for key in Section if key in sections]
    custom = [b"\0" + sized(name(key) + data) for key, data in sections.items() if isinstance(key, str)]
    return b"".join([HEADER, *known, *custom])


@dataclass
class Placed:
    """Bytes, and where they start in their section."""

    offset: int
    data: bytes

    @staticmethod
    def read(reader: Reader) -> "Placed":
        data = reader.sized()
        return Placed(reader.at - len(data), data)
