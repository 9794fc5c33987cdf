// Stands in for the module under -Dpictures=false.

#include <sprite/picture.hpp>

#include "core/built_without.hpp"
#include "picture/picture_file.hpp"

namespace sprite {
namespace {

[[noreturn]] void refuse() { throw Error(detail::without_pictures()); }

}  // namespace

Picture load_picture(const std::filesystem::path&, const PictureOptions&) { refuse(); }
bool reads_svg() { return false; }
void lend_svg_reader(const SvgReader&) { refuse(); }

namespace detail {

void expect_pictures() { refuse(); }
PictureFile::PictureFile(std::string_view, PictureBudget&, const LinkReader&) { refuse(); }
std::shared_ptr<const Artwork> PictureFile::artwork(const PictureOptions&, PictureBudget&, Undrawable) const {
  refuse();
}
std::vector<std::string> PictureFile::faults(const PictureOptions&) const { refuse(); }
// NOLINTBEGIN(performance-unnecessary-value-param): the signatures are the real functions'.
Picture PictureFile::placed(std::shared_ptr<const Artwork>, const PictureOptions&) const { refuse(); }
Picture picture_of(std::shared_ptr<const Artwork>, const Transform&) { refuse(); }
// NOLINTEND(performance-unnecessary-value-param)

}  // namespace detail
}  // namespace sprite
