#!/usr/bin/env python3
"""Writes a C++ file that holds text files, such as the built-in characters: one table for each folder.

Usage: embed.py OUTPUT FILE...
       embed.py OUTPUT FOLDER DEPFILE    one table of all the TOML files under the folder
"""

import sys
from pathlib import Path


def table(folder: str, files: dict[str, Path]) -> str:
    """The definition of the function that lists one folder's files."""
    # With "sv" the compiler need not count the bytes, which takes more steps than Clang allows.
    rows = [
        f'      {{"{name}", R"sprite_file({file.read_text(encoding="utf-8")})sprite_file"sv}},\n'
        for name, file in sorted(files.items())
    ]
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
    escaped = " ".join(str(path).replace(" ", "\\ ") for path in needed)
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
