#!/usr/bin/env python3
"""Cuts the linked module in two. Usage: split.py LINKED.wasm LIST RUNTIME.wasm EXTRAS.wasm

The runtime keeps what its exports lead to, short of the functions that LIST names. Each of those becomes a
door: it calls through a new place in the table, or calls throw_needs_extras while that place is empty.

The extras import the runtime's memory, table, globals and tags, and bring the rest of the data and of the
table. They have their own copy of each function that they call, so the runtime exports none for their sake.
Functions keep their numbers in both halves, and one that a half never calls is left empty, for wasm-opt.
"""

import hashlib
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from linked import Datum, Linked, Reach
from wasm import Kind, Op, Reader, Section, Sections, constant, extended, name, number, sized, vector
from wasm import write_sections

NO_LOCALS = b"\0"
FUNCTION_TABLE = b"\x70"
OF_ANY_SIZE = b"\0\0"


def listed_functions(module: Linked, patterns: Path) -> set[int]:
    listed = {index for export, index in module.exported.items() if export.startswith("extra_")}
    for line_number, line in enumerate(patterns.read_text().splitlines(), 1):
        for pattern in line.split("#")[0].split():
            matches = {index for index in module.bodies if re.search(pattern, module.names.get(index, ""))}
            if not matches:
                sys.exit(f"{patterns}:{line_number}: no function matches {pattern}")
            listed |= matches
    return listed


def read_global_type(reader: Reader) -> bytes:
    kind = reader.take(2)
    reader.number(), reader.number()
    reader.expect(Op.END)
    return kind


def shared_things(module: Linked) -> list[tuple[str, Kind, int, bytes]]:
    """Each with its name, its kind, its number and its type."""
    types = {
        Kind.TABLE: [FUNCTION_TABLE + OF_ANY_SIZE],
        Kind.MEMORY: [OF_ANY_SIZE],
        Kind.GLOBAL: module.reader(Section.GLOBAL).each(read_global_type),
        Kind.TAG: module.reader(Section.TAG).each(lambda one: one.take(1) + number(one.number())),
    }
    return [
        (f"{kind.name.lower()}{index}", kind, index, one)
        for kind, listed in types.items()
        for index, one in enumerate(listed)
    ]


def table_section(table: dict[int, int]) -> bytes:
    runs: list[tuple[int, list[int]]] = []
    for slot, function in sorted(table.items()):
        if slot - 1 not in table:
            runs.append((slot, []))
        runs[-1][1].append(function)
    return vector(b"\0" + constant(slot) + vector(map(number, functions)) for slot, functions in runs)


class Split:
    def __init__(self, module: Linked, listed: set[int]) -> None:
        self.module = module
        self.kept = module.reach(module.exported.values(), listed)
        doors = sorted(listed & self.kept.functions)
        self.doors = {function: slot for slot, function in enumerate(doors, max(module.table) + 1)}

    def door(self, function: int) -> bytes:
        slot = Op.I32_CONST + number(self.doors[function])
        kind = self.module.types[function]
        refuse = Op.CALL + number(self.module.exported["throw_needs_extras"])
        arguments = b"".join(Op.LOCAL_GET + number(at) for at in range(self.module.parameter_counts[kind]))
        check = slot + Op.TABLE_GET + b"\0" + Op.REF_IS_NULL + Op.IF + refuse + Op.END
        return NO_LOCALS + check + arguments + slot + Op.CALL_INDIRECT + number(kind) + b"\0" + Op.END

    def code(self, reach: Reach, doors: bool) -> bytes:
        def body(function: int) -> bytes:
            if function not in reach.functions:
                return NO_LOCALS + Op.UNREACHABLE + Op.END
            if doors and function in self.doors:
                return self.door(function)
            return self.module.bodies[function].data

        return vector(sized(body(function)) for function in self.module.bodies)

    def data(self, extra: bool) -> Iterator[bytes]:
        """Strings share their ends, so a byte is extra only if none of the runtime's data has it."""
        everything = {symbol for symbol in self.module.symbols if isinstance(symbol, Datum)}
        marks = [bytearray(b"r" * len(segment.data)) for _, segment in self.module.segments]
        for data, mark in (everything, b"e"), (self.kept.data, b"r"):
            for datum in data:
                marks[datum.segment][datum.start:datum.end] = mark * (datum.end - datum.start)
        for (address, segment), marked in zip(self.module.segments, marks):
            # The runtime comes first, so it may write zeros over short gaps.
            for run in re.finditer(rb"e+" if extra else rb"r+(e{1,4000}r+)*", marked):
                part = segment.data[run.start():run.end()]
                if not extra:
                    part = bytes(byte if mark == ord("r") else 0 for byte, mark in zip(part, run[0]))
                yield b"\0" + constant(address + run.start()) + sized(part)

    def runtime(self) -> Sections:
        module = self.module
        size = number(max(module.table) + 1 + len(self.doors))
        shared = [name(text) + bytes([kind]) + number(at) for text, kind, at, _ in shared_things(module)]
        table = {slot: one for slot, one in module.table.items() if one in self.kept.pointed_to}
        return {
            **self.common(Section.MEMORY, Section.TAG, Section.GLOBAL, Section.IMPORT),
            Section.TABLE: vector([FUNCTION_TABLE + b"\1" + size + size]),
            Section.EXPORT: extended(module.sections[Section.EXPORT], shared),
            Section.ELEMENT: table_section(table),
            Section.CODE: self.code(self.kept, doors=True),
            Section.DATA: vector(self.data(extra=False)),
        }

    def extras(self) -> Sections:
        module = self.module
        table = {slot: one for slot, one in module.table.items() if one not in self.kept.pointed_to}
        table |= {slot: function for function, slot in self.doors.items()}
        shared = [
            name("runtime") + name(text) + bytes([kind]) + one for text, kind, _, one in shared_things(module)
        ]
        return {
            **self.common(),
            Section.IMPORT: extended(module.sections[Section.IMPORT], shared),
            Section.ELEMENT: table_section(table),
            Section.CODE: self.code(module.reach(table.values(), set()), doors=False),
            Section.DATA: vector(self.data(extra=True)),
        }

    def common(self, *more: Section) -> Sections:
        sections = self.module.sections
        stamp = hashlib.sha256(sections[Section.CODE] + sections[Section.DATA] + repr(self.doors).encode())
        copied = (Section.TYPE, Section.FUNCTION, *more)
        return {"stamp": stamp.digest()[:8], **{key: sections[key] for key in copied}}


def main() -> None:
    linked, patterns, runtime, extras = map(Path, sys.argv[1:])
    module = Linked(linked.read_bytes())
    split = Split(module, listed_functions(module, patterns))
    runtime.write_bytes(write_sections(split.runtime()))
    extras.write_bytes(write_sections(split.extras()))


if __name__ == "__main__":
    main()
