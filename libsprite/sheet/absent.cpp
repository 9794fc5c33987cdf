// Stands in for the module under -Dexport=false.

#include <sprite/animation.hpp>
#include <sprite/png.hpp>
#include <sprite/sheet.hpp>
#include <sprite/still.hpp>

#include "core/built_without.hpp"

namespace sprite {
namespace {

using std::filesystem::path;

[[noreturn]] void refuse() { throw Error(detail::built_without("export", "export")); }

}  // namespace

std::span<const std::string_view> page_image_names() { refuse(); }
std::string SheetReport::text() const { refuse(); }
std::vector<std::string> sheet_formats() { refuse(); }
std::string sheet_option_refusal(const std::string&, const std::string&) { refuse(); }
std::vector<Clip> choose_clips(const Look&, const std::vector<std::string>&, std::span<const Look>) {
  refuse();
}
std::vector<Sheet> build_sheets(std::span<const Look>, const SheetOptions&) { refuse(); }
std::vector<SheetFile> describe_sheet(const Sheet&, const std::string&) { refuse(); }
SheetFile preview_sheet(const Sheet&) { refuse(); }
std::vector<path> export_sheet(std::span<const Look>, const path&, const SheetOptions&,
                               std::vector<SheetReport>*) {
  refuse();
}
std::vector<path> export_sheet(const Look&, const path&, const SheetOptions&) { refuse(); }
// NOLINTNEXTLINE(performance-unnecessary-value-param): the signature is the real function's.
void export_file(const path&, std::string, const FileOptions&) { refuse(); }

AnimationFormat animation_format(const path&) { refuse(); }
bool can_encode(AnimationFormat) { return false; }
AnimationReport export_animation(std::span<const Look>, const path&, const AnimationOptions&) { refuse(); }

struct AnimationEncoder::State {};
AnimationEncoder::AnimationEncoder(int, int, const EncoderOptions&) { refuse(); }
AnimationEncoder::AnimationEncoder(AnimationEncoder&&) noexcept = default;
AnimationEncoder& AnimationEncoder::operator=(AnimationEncoder&&) noexcept = default;
AnimationEncoder::~AnimationEncoder() = default;
void AnimationEncoder::add(cairo_surface_t*, double) { refuse(); }
std::string AnimationEncoder::finish() { refuse(); }

double scale_for_height(const Look&, int) { refuse(); }
StillFormat still_format(const path&) { refuse(); }
std::string encode_still(cairo_surface_t*, StillFormat) { refuse(); }
std::string encode_still(const Frame&, StillFormat) { refuse(); }
std::string encode_still(const Look&, const Pose&, double, StillFormat) { refuse(); }
std::string encode_svg(const Look&, const Pose&, double) { refuse(); }
std::string encode_png(cairo_surface_t*) { refuse(); }
std::string encode_png(const Frame&) { refuse(); }

}  // namespace sprite
