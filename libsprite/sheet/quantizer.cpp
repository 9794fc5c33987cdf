#include "sheet/quantizer.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <iterator>
#include <utility>

#include "raster/straight_alpha.hpp"

namespace sprite::detail {
namespace {

constexpr int beyond_any_color = 1 << 23;

std::int16_t premultiplied_channel(std::uint32_t color, int shift) {
  return static_cast<std::int16_t>((((color >> shift) & 255) * (color >> 24) + 127) / 255);
}

}  // namespace

Quantizer::Shade::Shade(std::uint32_t color)
    : red(premultiplied_channel(color, 16)),
      green(premultiplied_channel(color, 8)),
      blue(premultiplied_channel(color, 0)),
      alpha(static_cast<std::int16_t>(color >> 24)) {}

/// Squared, and weighted roughly as the eye sees it.
int Quantizer::Shade::distance_to(const Shade& entry) const {
  if (alpha == 255 && entry.alpha != 255) return beyond_any_color;
  const int fade = alpha - entry.alpha;
  const auto on_both = [fade](int gap) { return gap * gap + (gap - fade) * (gap - fade); };
  return 3 * on_both(red - entry.red) + 4 * on_both(green - entry.green) + 2 * on_both(blue - entry.blue);
}

Quantizer::Quantizer() : slots_(1024), swatches_{{0, Shade(0)}} {}

Quantizer::Swatch& Quantizer::swatch_of(std::uint32_t color) {
  if (color >> 24 == 0) return swatches_.front();
  if (const Slot& slot = slots_[slot_of(color)]; slot.color == color) return swatches_[slot.swatch];
  if (2 * swatches_.size() > slots_.size()) {
    for (const Slot& old : std::exchange(slots_, std::vector<Slot>(4 * slots_.size()))) {
      if (old.color != 0) slots_[slot_of(old.color)] = old;
    }
  }
  slots_[slot_of(color)] = {color, static_cast<std::uint32_t>(swatches_.size())};
  swatches_.push_back({color, Shade(color)});
  return swatches_.back();
}

void Quantizer::count(std::span<const std::uint32_t> row, std::span<const std::uint32_t> above) {
  pixels_ += std::ssize(row);
  for (std::size_t x = 0; x < row.size();) {
    const std::size_t first = x;
    const std::uint32_t color = row[x];
    std::int64_t flat = 0;
    for (++x; x < row.size() && row[x] == color; ++x) flat += x < above.size() && above[x] == color ? 1 : 0;
    Swatch& swatch = swatch_of(color);
    swatch.pixels += static_cast<std::int64_t>(x - first);
    swatch.flat_pixels += flat;
  }
}

void Quantizer::choose(std::size_t entries, std::size_t most_flat, double tolerance) {
  if (swatches_.size() <= entries) {
    for (std::size_t i = 1; i < swatches_.size(); ++i) {
      swatches_[i].entry = static_cast<std::uint8_t>(i);
      palette_.push_back(swatches_[i].color);
    }
    return;
  }
  for (Swatch& swatch : swatches_) swatch.error = swatch.shade.distance_to(Shade(0));
  keep_flat_colors(std::min(most_flat, entries - 1));
  const std::size_t flat = palette_.size();
  add_worst_served(entries, tolerance);
  centre_entries(flat);
}

void Quantizer::offer(std::size_t entry) {
  const Shade shade(palette_[entry]);
  for (Swatch& swatch : swatches_) {
    if (const int error = swatch.shade.distance_to(shade); error < swatch.error) {
      swatch.error = error;
      swatch.entry = static_cast<std::uint8_t>(entry);
    }
  }
}

void Quantizer::add(std::uint32_t color) {
  palette_.push_back(color);
  offer(palette_.size() - 1);
}

/// Colours that fill an area, or that are common, as a thin line's is.
void Quantizer::keep_flat_colors(std::size_t most) {
  std::vector<Swatch> flat;
  std::copy_if(swatches_.begin() + 1, swatches_.end(), std::back_inserter(flat), [&](const Swatch& swatch) {
    return swatch.flat_pixels > pixels_ >> 17 || swatch.pixels > 2 + pixels_ / 512;
  });
  std::ranges::sort(flat, std::greater{}, [](const Swatch& swatch) {
    return std::pair(8 * swatch.flat_pixels + swatch.pixels, swatch.color);
  });
  for (std::size_t i = 0; i < std::min(flat.size(), most); ++i) add(flat[i].color);
}

void Quantizer::add_worst_served(std::size_t entries, double tolerance) {
  constexpr double distance_of_one_level = 18;
  double enough = 0;
  for (const Swatch& swatch : std::span(swatches_).subspan(1))
    enough += distance_of_one_level * tolerance * tolerance *
              static_cast<double>(swatch.pixels - swatch.flat_pixels);
  while (palette_.size() < entries) {
    std::int64_t total = 0;
    std::pair<std::int64_t, std::uint32_t> worst;
    for (const Swatch& swatch : swatches_) {
      const std::int64_t error = swatch.pixels * swatch.error;
      total += error;
      if (error > worst.first) worst = {error, swatch.color};
    }
    if (static_cast<double>(total) <= enough) return;
    add(worst.second);
  }
}

/// Moves each entry from `first` on to the mean of the pixels that it serves: one step of k-means.
void Quantizer::centre_entries(std::size_t first) {
  std::vector<std::array<std::int64_t, 5>> sums(palette_.size());
  for (const Swatch& swatch : swatches_) {
    const Shade& shade = swatch.shade;
    const std::array<std::int64_t, 5> terms{shade.alpha, shade.red, shade.green, shade.blue, 1};
    for (std::size_t i = 0; i < terms.size(); ++i) sums[swatch.entry][i] += terms[i] * swatch.pixels;
  }
  for (std::size_t entry = first; entry < palette_.size(); ++entry) {
    const std::int64_t pixels = sums[entry].back();
    if (pixels == 0) continue;
    std::uint32_t mean = 0;
    for (std::size_t i = 0; i < 4; ++i)
      mean = mean << 8 | static_cast<std::uint32_t>((sums[entry][i] + pixels / 2) / pixels);
    const std::uint32_t stays_opaque = palette_[entry] >> 24 == 255 ? 0xff000000 : 0;
    palette_[entry] = unpremultiplied(mean) | stays_opaque;
  }
  for (Swatch& swatch : swatches_) swatch.error = swatch.shade.distance_to(Shade(palette_[swatch.entry]));
  for (std::size_t entry = 0; entry < palette_.size(); ++entry) offer(entry);
}

Quantizer quantizer_for(std::span<const std::uint32_t> pixels, std::size_t width, std::size_t entries) {
  Quantizer quantizer;
  for (std::size_t start = 0; start < pixels.size(); start += width)
    quantizer.count(pixels.subspan(start, width),
                    start > 0 ? pixels.subspan(start - width, width) : pixels.first(0));
  quantizer.choose(entries, entries - entries / 8);
  return quantizer;
}

}  // namespace sprite::detail
