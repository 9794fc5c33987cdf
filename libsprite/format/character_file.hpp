#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include <sprite/definition.hpp>

#include "format/field.hpp"
#include "rig/deferred_tables.hpp"

namespace sprite::detail {

/// The version of the character file format that this library writes, and the newest that it reads.
inline constexpr int format_version = 1;

/// A file of another version is refused before its keys are judged by this one's rules.
void check_version(const Field& field);

/// Runs `check`, and throws what it finds as problems in `document`.
void require_of(const Value& document, const std::string& file, const Check& check);

/// Gives the text of the built-in that `like` names. Throws `Error` for an unknown name.
using SourceOf = std::function<std::string_view(std::string_view)>;
/// The last argument gives what the description leaves out, and may be null.
using Validate =
    std::function<void(const CharacterDef&, const Report&, const std::shared_ptr<const DeferredTables>&)>;

/// As `Character::files` and `Character::omissions`.
struct Reading {
  std::vector<std::filesystem::path> files;
  std::vector<std::string> omissions;
};

/// Reads a character file and hands the description to `validate`. If either finds faults, throws an `Error`
/// that lists them all, with lines and columns in `file`. `validate` may be called several times; the last
/// counts.
Reading read_character(std::string_view text, const std::filesystem::path& file, const SourceOf& source_of,
                       const Validate& validate);

/// The same for a text that the library itself holds or wrote, of which most is read only on first use.
void read_trusted_character(std::string_view text, const Validate& validate);

/// Reads a file that holds only `[accessory.NAME]` tables.
std::vector<AccessoryDef> read_accessories(std::string_view text, const std::string& file);

}  // namespace sprite::detail
