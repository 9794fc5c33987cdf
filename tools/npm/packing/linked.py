"""A module that was linked with --emit-relocs, as a graph of which function or datum refers to which."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass, field

from wasm import Kind, Op, Placed, Reader, Section, read_sections

# From the linking conventions of the WebAssembly tools.
SYMBOL_TABLE = 8
FUNCTION_SYMBOL, DATA_SYMBOL, SECTION_SYMBOL = 0, 1, 3
UNDEFINED, EXPLICIT_NAME, ABSOLUTE = 0x10, 0x40, 0x200
CALL = 0
FUNCTION_POINTERS = {1, 2}
ADDRESSES = {3, 4, 5, 21}
TYPES_GLOBALS_TAGS_AND_TABLES = {6, 7, 10, 20}

Reference = tuple[int, int, int]  # Its offset in its section, its type, and its symbol.


@dataclass(frozen=True)
class Datum:
    name: str
    segment: int
    start: int
    end: int


@dataclass
class Reach:
    functions: set[int] = field(default_factory=set)
    pointed_to: set[int] = field(default_factory=set)  # The functions whose place in the table may be used.
    data: set[Datum] = field(default_factory=set)


def read_import(reader: Reader) -> str:
    name = f"{reader.name()}.{reader.name()}"
    reader.expect(bytes([Kind.FUNCTION]))
    reader.number()
    return name


def read_parameter_count(reader: Reader) -> int:
    reader.expect(b"\x60")
    parameters, _ = reader.sized(), reader.sized()
    return len(parameters)


def read_segment(reader: Reader) -> tuple[int, Placed]:
    reader.expect(b"\0")
    return reader.constant(), Placed.read(reader)


def read_reference(reader: Reader) -> Reference:
    kind, offset, symbol = reader.number(), reader.number(), reader.number()
    if kind in ADDRESSES:
        reader.number()
    elif kind != CALL and kind not in FUNCTION_POINTERS and kind not in TYPES_GLOBALS_TAGS_AND_TABLES:
        raise ValueError(f"a relocation has the type {kind}, which is not followed")
    return offset, kind, symbol


def read_references(section: bytes) -> list[Reference]:
    reader = Reader(section)
    reader.number()
    return sorted(reader.each(read_reference))


class Linked:
    def __init__(self, data: bytes) -> None:
        self.sections = read_sections(data)
        self.imports = self.reader(Section.IMPORT).each(read_import)
        self.parameter_counts = self.reader(Section.TYPE).each(read_parameter_count)
        first = len(self.imports)
        self.types = dict(enumerate(self.reader(Section.FUNCTION).each(Reader.number), first))
        self.bodies = dict(enumerate(self.reader(Section.CODE).each(Placed.read), first))
        self.segments = self.reader(Section.DATA).each(read_segment)
        self.exports = self.reader(Section.EXPORT).each(lambda one: (one.name(), one.number(), one.number()))
        self.exported = {name: index for name, kind, index in self.exports if kind == Kind.FUNCTION}

        elements = self.reader(Section.ELEMENT)
        elements.expect(b"\1\0")
        first_slot = elements.constant()
        self.table = dict(enumerate(elements.each(Reader.number), first_slot))

        self.names: dict[int, str] = {}
        self.symbols = self.read_symbols()
        self.in_code = read_references(self.sections["reloc.CODE"])
        self.in_data = read_references(self.sections["reloc.DATA"])

    def reader(self, section: Section | str) -> Reader:
        return Reader(self.sections[section])

    def read_symbols(self) -> list[int | Datum | None]:
        reader = self.reader("linking")
        reader.expect(b"\2")
        while reader.number() != SYMBOL_TABLE:
            reader.sized()
        return Reader(reader.sized()).each(self.read_symbol)

    def read_symbol(self, reader: Reader) -> int | Datum | None:
        kind, flags = reader.number(), reader.number()
        if kind == DATA_SYMBOL:
            name = reader.name()
            if flags & UNDEFINED:
                return None
            segment, start, size = reader.number(), reader.number(), reader.number()
            # What starts as zeros has no segment in the file.
            stored = segment < len(self.segments) and not flags & ABSOLUTE
            return Datum(name, segment, start, start + size) if stored else None
        index = reader.number()
        named = kind != SECTION_SYMBOL and (not flags & UNDEFINED or flags & EXPLICIT_NAME)
        name = reader.name() if named else ""
        if kind != FUNCTION_SYMBOL or flags & UNDEFINED and not name:
            return index if kind == FUNCTION_SYMBOL else None
        self.names[index] = name
        return index

    def references_of(self, node: int | Datum) -> list[Reference]:
        if isinstance(node, Datum):
            base = self.segments[node.segment][1].offset
            references, start, end = self.in_data, base + node.start, base + node.end
        elif body := self.bodies.get(node):
            references, start, end = self.in_code, body.offset, body.offset + len(body.data)
        else:
            return []
        return references[bisect_left(references, (start,)):bisect_left(references, (end,))]

    def constructors(self) -> list[int]:
        """The linker writes the function that calls them, and gives it no relocations."""
        reader = Reader(self.bodies[self.exported["__wasm_call_ctors"]].data)
        reader.expect(b"\0")
        called = []
        while (op := reader.take(1)) != Op.END:
            if op == Op.CALL:
                called.append(reader.number())
            elif op != Op.DROP:
                raise ValueError("__wasm_call_ctors does more than call")
        return called

    def reach(self, roots: Iterable[int], ends: set[int]) -> Reach:
        """All that the roots lead to. The functions in `ends` are reached, but not looked into."""
        reach = Reach(functions={*roots, *self.constructors()})
        waiting: list[int | Datum] = list(reach.functions)
        while waiting:
            node = waiting.pop()
            for _, kind, symbol in [] if node in ends else self.references_of(node):
                target = None if kind in TYPES_GLOBALS_TAGS_AND_TABLES else self.symbols[symbol]
                if isinstance(target, Datum) and target not in reach.data:
                    reach.data.add(target)
                    waiting.append(target)
                elif isinstance(target, int):
                    if kind in FUNCTION_POINTERS:
                        reach.pointed_to.add(target)
                    if target not in reach.functions:
                        reach.functions.add(target)
                        waiting.append(target)
        return reach
