#pragma once

#include <functional>
#include <string>
#include <vector>

#include <sprite/character.hpp>
#include <sprite/sheet.hpp>

namespace sprite::testing {

/// A small character that stands well to the right of its feet, with a soft edge and a translucent part.
/// Its own clips are "sway", a loop whose frames do not divide its length; "leap", a one-shot that leaves the
/// ground; and "wink", whose middle two frames are blank and whose other two are equal.
Character probe(const std::string& name = "probe", const std::string& extra_clip = "");

/// Those three.
const std::vector<std::string>& probe_clips();

/// The first sheet of one look.
Sheet sheet_of(const Look& look, const SheetOptions& options);

/// The message of the `Error` that `action` throws; empty if it throws none.
std::string error_of(const std::function<void()>& action);

inline bool contains(std::string_view text, std::string_view part) { return text.find(part) != text.npos; }

}  // namespace sprite::testing
