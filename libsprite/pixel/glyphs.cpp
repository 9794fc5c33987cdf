#include "pixel/glyphs.hpp"

#include <algorithm>

#include "pixel/fonts.hpp"
#include "pixel/stencil.hpp"

namespace sprite::detail {
namespace {

Glyph glyph_of(std::string_view text) {
  Glyph glyph{{""}};
  for (const char letter : text)
    letter == ' ' ? void(glyph.rows.emplace_back()) : glyph.rows.back().push_back(letter);
  return glyph;
}

Point size_of(std::string_view text) {
  const std::size_t width = std::min(text.find(' '), text.size());
  const std::size_t height = (text.size() + 1) / (width + 1);
  return {static_cast<double>(width), static_cast<double>(height)};
}

Glyph nearest_in_size(fonts::Font font, Point size) {
  const auto misfit = [&](std::string_view text) {
    const Point off = size_of(text) - size;
    return off.x * off.x + 1.5 * off.y * off.y;
  };
  return glyph_of(*std::ranges::min_element(font, {}, misfit));
}

/// The widest that fits. Past the last, its middle column is repeated if it `widens`.
Glyph by_width(fonts::Font font, int width, bool widens = true) {
  std::size_t index = 0;
  while (index + 1 < font.size() && size_of(font[index + 1]).x <= width) ++index;
  Glyph glyph = glyph_of(font[index]);
  const auto more = static_cast<std::size_t>(widens ? std::max(width - glyph.width(), 0) : 0);
  for (std::string& row : glyph.rows) row.insert(row.size() / 2, more, row[row.size() / 2]);
  return glyph;
}

void flip(Glyph& glyph) {
  for (std::string& row : glyph.rows) std::ranges::reverse(row);
}

/// Adds a disc whose centre and size are shares of the glyph's. It stays on the glyph, unless it is the
/// first.
void add_disc(Glyph& glyph, Point centre, Point size, char letter) {
  const auto pixels = [](double share, int whole) {
    return static_cast<int>(std::max(std::lround(share * whole), 1L));
  };
  const int width = pixels(size.x, glyph.width());
  const int height = pixels(size.y, glyph.height());
  const PixelRect box{static_cast<int>(std::lround(centre.x * glyph.width() - width / 2.0)),
                      static_cast<int>(std::lround(centre.y * glyph.height() - height / 2.0)), width, height};
  disc_in(box).for_each([&](int x, int y) {
    const bool inside = x >= 0 && y >= 0 && x < glyph.width() && y < glyph.height();
    if (inside && (size.x == 1 || glyph.at(x, y) != '.')) glyph.at(x, y) = letter;
  });
}

Glyph large_ball(Point size, char letter) {
  Glyph glyph{std::vector(static_cast<std::size_t>(std::lround(size.y)),
                          std::string(static_cast<std::size_t>(std::lround(size.x)), '.'))};
  add_disc(glyph, {0.5, 0.5}, {1, 1}, letter);
  return glyph;
}

/// An eye too large for the tables has room for all its rings.
Glyph large_eye(const EyeForm& form) {
  const bool round = form.eye.style == EyeStyle::round;
  const double aspect = form.size.x / form.size.y;
  Glyph glyph = large_ball(form.size, round ? 'o' : 'b');
  if (round) {
    const double x = form.ahead ? 0.55 : 0.62;
    add_disc(glyph, {x, 0.54}, {0.6, 0.64}, 'i');
    add_disc(glyph, {x + 0.02, 0.52}, {0.4, 0.44}, '#');
    add_disc(glyph, {x - 0.1, 0.38}, {0.2, 0.2 * aspect}, 'o');
    return glyph;
  }
  add_disc(glyph, {0.5, 0.6}, {1 - 2.0 / glyph.width(), 0.62}, 'i');
  add_disc(glyph, {0.5, 0.44}, {1 - 3.0 / glyph.width(), 0.56}, 'b');
  add_disc(glyph, {0.36, 0.3}, {0.34, 0.34 * aspect}, 'o');
  add_disc(glyph, {0.7, 0.68}, {0.13, 0.13 * aspect}, 'o');
  return glyph;
}

/// Shuts an eye down to a line that is `left` and `right` rows from its top at its two ends.
void lower_lid(Glyph& glyph, double left, double right) {
  for (int x = 0; x < glyph.width(); ++x) {
    const double along = glyph.width() == 1 ? 0 : x / (glyph.width() - 1.0);
    const int lid =
        std::min(static_cast<int>(std::lround(std::lerp(left, right, along))), glyph.height() - 1);
    for (int y = 0; y <= lid; ++y) glyph.at(x, y) = y == lid ? '#' : '.';
  }
}

/// A short line above the eye, with a row of skin between.
void add_brow(Glyph& glyph, int rows_above, int width, bool nose_left) {
  const std::string blank(static_cast<std::size_t>(glyph.width()), '.');
  glyph.rows.insert(glyph.rows.begin(), static_cast<std::size_t>(rows_above), blank);
  glyph.top -= rows_above;
  const int first = (glyph.width() - width + (nose_left ? 0 : 1)) / 2;
  for (int x = std::max(first, 0); x < std::min(first + width, glyph.width()); ++x) glyph.at(x, 0) = '-';
}

void add_lash(Glyph& glyph, bool nose_left) {
  const auto outer = [&](const std::string& row) { return nose_left ? row.back() : row.front(); };
  const auto first =
      std::ranges::find_if(glyph.rows, [&](const std::string& row) { return outer(row) != '.'; });
  for (auto row = glyph.rows.begin(); row != glyph.rows.end(); ++row)
    row->insert(nose_left ? row->size() : 0, 1, row == first ? '#' : '.');
  if (!nose_left) --glyph.left;
}

/// A pupil that touched the outline would be lost in it, and an iris would leave no white.
void whiten_rim(Glyph& glyph) {
  const Glyph was = glyph;
  const auto on = [&](int x, int y) {
    return x >= 0 && y >= 0 && x < was.width() && y < was.height() && was.at(x, y) != '.';
  };
  for (int y = 0; y < was.height(); ++y) {
    for (int x = 0; x < was.width(); ++x) {
      const bool inner = on(x - 1, y) && on(x + 1, y) && on(x, y - 1) && on(x, y + 1);
      if (on(x, y) && (!inner || was.at(x, y) == 'i')) glyph.at(x, y) = 'o';
    }
  }
}

/// Without its glint, a dark eye under a lid is a blot.
void keep_glint(Glyph& glyph) {
  const auto has = [](const char* letters) {
    return [letters](const std::string& row) { return row.find(letters) != std::string::npos; };
  };
  if (glyph.width() < 4 || std::ranges::any_of(glyph.rows, has("o"))) return;
  const auto row = std::ranges::find_if(glyph.rows, has("bbb"));
  if (row != glyph.rows.end()) (*row)[row->find("bbb") + 1] = 'o';
}

Glyph seeing_eye(const EyeForm& form, Glyph glyph, bool angry, bool nose_left) {
  const int height = glyph.height();
  // White eyes that look ahead turn in a little, so the pair is symmetrical.
  if (form.ahead && nose_left && form.eye.style == EyeStyle::round) flip(glyph);
  const double lid = std::floor(0.8 * form.eye.lid * height);
  if (angry && height >= 3) {
    const double inner = std::max(lid + 1, std::floor(0.4 * height));
    nose_left ? lower_lid(glyph, inner, lid) : lower_lid(glyph, lid, inner);
  } else if (angry && height == 2) {
    glyph.rows[0] = std::string(glyph.rows[0].size(), '#');
    add_lash(glyph, nose_left);
  } else if (form.eye.lid > 0.1 && height >= 4) {
    lower_lid(glyph, lid, lid);
  }
  keep_glint(glyph);
  if (form.eye.lashes && height >= 4) add_lash(glyph, nose_left);
  return glyph;
}

/// Under a lid that droops away from the nose. A worried one stares, and a sad one is half shut.
Glyph troubled_eye(const EyeForm& form, const Glyph& open, bool worried, bool nose_left) {
  EyeForm staring = form;
  staring.eye.style = EyeStyle::round;
  Glyph glyph = worried ? open_eye(staring) : open;
  if (worried && nose_left) flip(glyph);
  glyph.top = open.height() - glyph.height();
  if (glyph.height() < 3) return glyph;
  const double inner = worried ? 0 : std::floor(0.2 * glyph.height());
  const double outer = std::max(inner + 1, std::floor((worried ? 0.3 : 0.55) * glyph.height()));
  nose_left ? lower_lid(glyph, inner, outer) : lower_lid(glyph, outer, inner);
  return glyph;
}

Glyph lined_eye(Eyes state, const Glyph& open, bool nose_left) {
  const int width = std::max(open.width(), open.height() >= 3 && state != Eyes::closed ? 3 : 2);
  if (state == Eyes::closed) return by_width(fonts::shut_eyes, width);
  if (state == Eyes::happy) return by_width(fonts::happy_eyes, width);
  Glyph glyph = by_width(state == Eyes::hurt ? fonts::Font(fonts::hurt_eyes) : fonts::Font(fonts::dead_eyes),
                         width, false);
  if (nose_left) flip(glyph);
  return glyph;
}

}  // namespace

Glyph open_eye(const EyeForm& form) {
  const bool round = form.eye.style == EyeStyle::round;
  if (form.size.y > (round ? 7.5 : 9.5) && form.size.x >= 4) return large_eye(form);
  Glyph glyph =
      nearest_in_size(round ? fonts::Font(fonts::round_eyes) : fonts::Font(fonts::dark_eyes), form.size);
  if (round && form.exposed && glyph.width() >= 3) whiten_rim(glyph);
  return glyph;
}

Glyph eye_glyph(const EyeForm& form, Eyes state, bool nose_left) {
  const Glyph open = open_eye(form);
  if (state == Eyes::sad || state == Eyes::worried)
    return troubled_eye(form, open, state == Eyes::worried, nose_left);
  Glyph glyph;
  if (state == Eyes::open || state == Eyes::angry) {
    glyph = seeing_eye(form, open, state == Eyes::angry, nose_left);
  } else {
    const Point size{1.0 * open.width(), 1.0 * open.height()};
    if (state != Eyes::wide) {
      glyph = lined_eye(state, open, nose_left);
    } else if (size.y > 6 && size.x >= 4) {
      glyph = large_ball(size, 'o');
      add_disc(glyph, {0.5, 0.5},
               Point{1 / size.x, 1 / size.y} * (2 * std::round(size.x / 6) + open.width() % 2), '#');
    } else {
      glyph = nearest_in_size(fonts::startled_eyes, size);
      if (nose_left) flip(glyph);
    }
    // What is wider than the open eye grows away from the nose.
    const int spare = open.width() - glyph.width();
    glyph.left = nose_left ? std::max(spare, 0) / 2 : spare - std::max(spare, 0) / 2;
    glyph.top = (open.height() - glyph.height() + (state == Eyes::closed ? 2 : 1)) / 2;
  }
  const bool calm =
      state == Eyes::open || state == Eyes::closed || state == Eyes::happy || state == Eyes::wide;
  if (form.eye.brow && calm && open.height() >= 6)
    add_brow(glyph, std::max(glyph.top, 0) + 2, open.width() - 2, nose_left);
  return glyph;
}

Glyph mouth_glyph(MouthStyle style, Mouth state, int width) {
  // An open mouth is narrower than a smile, and stays as odd or as even.
  const auto narrowed = [&](double share) {
    return width - 2 * static_cast<int>(std::lround(width * (1 - share) / 2 - 0.2));
  };
  if (state == Mouth::open)
    return by_width(
        style == MouthStyle::fangs ? fonts::Font(fonts::fanged_mouths) : fonts::Font(fonts::open_mouths),
        narrowed(0.85));
  if (state == Mouth::shout) return by_width(fonts::shouts, narrowed(0.8));
  if (state == Mouth::wavy) return by_width(fonts::wavy_mouths, narrowed(0.9), false);
  if (state == Mouth::flat && style != MouthStyle::cat) return by_width(fonts::flat_mouths, narrowed(0.75));
  if (state == Mouth::grit) return by_width(fonts::gritted_mouths, narrowed(0.9));
  if (state == Mouth::frown) return by_width(fonts::frowns, narrowed(0.75));
  if (state == Mouth::round) return by_width(fonts::round_mouths, std::max(narrowed(0.35), 1), false);
  if (width < 2) return {};
  if (style == MouthStyle::cat) return by_width(fonts::cat_smiles, width, false);
  if (style == MouthStyle::fangs) return by_width(fonts::fanged_smiles, width);
  return style == MouthStyle::teeth ? by_width(fonts::toothy_smiles, width, false)
                                    : by_width(fonts::smiles, width);
}

}  // namespace sprite::detail
