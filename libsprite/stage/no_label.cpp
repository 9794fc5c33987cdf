#include <sprite/error.hpp>

#include "stage/label.hpp"

namespace sprite {
namespace {

[[noreturn]] void refuse() {
  throw Error("this libsprite was built without labels; install Pango and configure with -Dlabels=enabled");
}

}  // namespace

void detail::check_label(const Label& /*label*/) { refuse(); }
void detail::paint_label(cairo_t* /*cr*/, const Label& /*label*/) { refuse(); }

bool labels_available() { return false; }
LabelMetrics measure(const Label& /*label*/) { refuse(); }

}  // namespace sprite
