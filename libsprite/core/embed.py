#!/usr/bin/env python3
"""Writes a C++ file that holds text files, such as the built-in characters: one table for each folder.

Usage: embed.py OUTPUT FILE...
       embed.py OUTPUT FOLDER DEPFILE    one table of all the TOML files under the folder
"""

import sys
from pathlib import Path


def literal(file: Path) -> str:
    """A file's text. MSVC takes at most 16,380 bytes in one piece of a literal, and 65,535 in all."""
    text = file.read_text(encoding="utf-8")
    if len(text.encode()) >= 65535:
        sys.exit(f"{file}: a file to embed must be under 65,535 bytes; divide it")
    letters = 4000
    pieces = [text[start:start + letters] for start in range(0, len(text) or 1, letters)]
    # With "sv" the compiler need not count the bytes, which takes more steps than Clang allows.
    return " ".join(f'R"sprite_file({piece})sprite_file"sv' for piece in pieces)


def table(folder: str, files: dict[str, Path]) -> str:
    """The definition of the function that lists one folder's files."""
    rows = [f'      {{"{name}", {literal(file)}}},\n' for name, file in sorted(files.items())]
    return (
        f"std::span<const EmbeddedFile> embedded_{folder}() {{\n"
        "  using namespace std::string_view_literals;\n"
        f"  static constexpr EmbeddedFile files[] = {{\n{''.join(rows)}  }};\n"
        "  return files;\n"
        "}\n"
    )


def tree_table(root: Path, depfile: Path) -> str:
    """The same for a whole tree. The build depends on its folders too, and so notices new files."""
    files = sorted(root.rglob("*.toml"))
    needed = [root, *(path for path in root.rglob("*") if path.is_dir()), *files]
    escaped = " ".join(path.as_posix().replace(" ", "\\ ") for path in needed)
    depfile.write_text(f"{sys.argv[1]}: {escaped}\n", encoding="utf-8")
    return table(root.name, {file.relative_to(root).with_suffix("").as_posix(): file for file in files})


def main() -> None:
    files = [Path(name) for name in sys.argv[2:]]
    if files[0].is_dir():
        tables = tree_table(files[0], files[1])
    else:
        tables = "".join(
            table(folder, {file.stem: file for file in files if file.parent.name == folder})
            for folder in sorted({file.parent.name for file in files})
        )
    text = f'#include "core/embedded.hpp"\n\nnamespace sprite::detail {{\n{tables}}}\n'
    Path(sys.argv[1]).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
