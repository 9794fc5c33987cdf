#!/usr/bin/env python3
"""Writes a C++ file that holds text files, such as the built-in characters: one table for each folder.

Usage: embed.py OUTPUT FILE...
"""

import sys
from pathlib import Path


def table(folder: str, files: list[Path]) -> str:
    """The definition of the function that lists one folder's files."""
    # With "sv" the compiler need not count the bytes, which takes more steps than Clang allows.
    rows = [
        f'      {{"{file.stem}", R"sprite_file({file.read_text(encoding="utf-8")})sprite_file"sv}},\n'
        for file in sorted(files, key=lambda file: file.stem)
        if file.parent.name == folder
    ]
    return (
        f"std::span<const EmbeddedFile> embedded_{folder}() {{\n"
        "  using namespace std::string_view_literals;\n"
        f"  static constexpr EmbeddedFile files[] = {{\n{''.join(rows)}  }};\n"
        "  return files;\n"
        "}\n"
    )


def main() -> None:
    files = [Path(name) for name in sys.argv[2:]]
    tables = "".join(table(folder, files) for folder in sorted({file.parent.name for file in files}))
    text = f'#include "core/embedded.hpp"\n\nnamespace sprite::detail {{\n{tables}}}\n'
    Path(sys.argv[1]).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
