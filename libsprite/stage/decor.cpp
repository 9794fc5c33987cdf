#include <sprite/decor.hpp>

#include <atomic>
#include <bit>
#include <optional>

#include <sprite/limits.hpp>

#include "core/numbers.hpp"
#include "raster/canvas.hpp"
#include "raster/destination.hpp"
#include "raster/outline.hpp"
#include "raster/recording.hpp"
#include "render/ladder.hpp"
#include "stage/complaint.hpp"
#include "stage/label.hpp"

namespace sprite {

struct detail::DecorData {
  std::string name;
  std::function<void(cairo_t*)> paint;
  Outline outline;
  std::optional<Label> label;
  std::uint64_t hash;
};

namespace {

struct Key {
  Decor decor;
  double density;

  friend bool operator==(const Key&, const Key&) = default;
};

struct Hash {
  std::size_t operator()(const Decor& decor) const { return decor.data().hash; }
  std::size_t operator()(const Key& key) const {
    return detail::scrambled(key.decor.data().hash ^ std::bit_cast<std::uint64_t>(key.density));
  }
};

Frame bake_decor(const detail::DecorData& decor, double density) {
  detail::Drawing drawing;
  drawing.shapes.emplace_back().picture =
      std::make_shared<const Picture>(detail::record(decor.paint, density));
  // A recording is bounded, so halving soon ends.
  for (;; density /= 2) {
    if (auto frame = detail::bake_within(drawing, density, {decor.outline}, limits::stage_pixels)) {
      return *std::move(frame);
    }
  }
}

}  // namespace

Decor::Decor(std::string name, std::function<void(cairo_t*)> paint, const Outline& outline) {
  static std::atomic<std::uint64_t> made{0};
  detail::check_outline(outline, 1);
  if (!paint) throw Error("decor '" + name + "' has no painter");
  data_ = std::make_shared<const detail::DecorData>(
      detail::DecorData{std::move(name), std::move(paint), outline, {}, detail::scrambled(++made)});
}

Decor::Decor(const Label& label) {
  detail::check_label(label);
  const auto paint = [label](cairo_t* cr) { detail::paint_label(cr, label); };
  const std::size_t hash = std::hash<std::string>{}(label.text) ^ std::hash<double>{}(label.size);
  data_ = std::make_shared<const detail::DecorData>(
      detail::DecorData{label.text, paint, label.outline, label, hash});
}

const std::string& Decor::name() const { return data_->name; }

const Label* Decor::label() const {
  const std::optional<Label>& label = data_->label;
  return label ? &*label : nullptr;
}

bool Decor::operator==(const Decor& other) const {
  return data_ == other.data_ || (data_->label && data_->label == other.data_->label);
}

struct DecorStore::State {
  DecorOptions options;
  Store<Key, Frame, Hash> decor;
  Store<Key, Frame, Hash> labels;
  /// By decor alone: a painter that fails at one density fails at the next.
  Store<Decor, bool, Hash> failed;
  detail::Ladder ladder{{}};
  std::uint64_t bakes = 0;
  std::uint64_t failures = 0;
};

DecorStore::DecorStore() : DecorStore(DecorOptions{}) {}
DecorStore::DecorStore(const DecorOptions& options) : state_(std::make_unique<State>()) {
  configure(options);
}
DecorStore::DecorStore(DecorStore&&) noexcept = default;
DecorStore& DecorStore::operator=(DecorStore&&) noexcept = default;
DecorStore::~DecorStore() = default;

Frame DecorStore::frame(const Decor& decor, double scale, double density) {
  if (!(scale > 0) || !(density > 0)) return {};
  State& state = *state_;
  const Key key{decor,
                std::clamp(state.ladder.step_for(scale) * density, limits::min_density, limits::max_density)};
  auto& store = decor.label() != nullptr ? state.labels : state.decor;
  if (const Frame* found = store.find(key)) return *found;
  if (state.failed.find(decor) != nullptr) return {};
  try {
    const Frame& baked = store.put(key, bake_decor(decor.data(), key.density));
    ++state.bakes;
    return baked;
  } catch (const Error& error) {
    ++state.failures;
    state.failed.put(decor, true);
    detail::complain(state.options, decor.label() != nullptr ? "a label" : decor.name(), error);
    return {};
  }
}

void DecorStore::draw(const Target& target, const Decor& decor, const Placement& placement) {
  detail::Destination destination(target);
  const Transform located = destination.locate(placement);
  if (!located.finite()) return;
  destination.draw(frame(decor, destination.density_for(placement)).data(), located,
                   detail::Coloring(placement));
}

void DecorStore::configure(const DecorOptions& options) {
  state_->decor.configure(options.decor);
  state_->labels.configure(options.labels);
  state_->options = options;
}

const DecorOptions& DecorStore::options() const { return state_->options; }

void DecorStore::clear() {
  state_->decor.clear();
  state_->labels.clear();
  state_->failed.clear();
}

DecorStats DecorStore::stats() const {
  return {state_->decor.stats(), state_->labels.stats(), state_->bakes, state_->failures};
}

std::vector<DecorEntry> DecorStore::entries() const {
  std::vector<DecorEntry> entries;
  for (const auto* store : {&state_->decor, &state_->labels}) {
    store->for_each([&](const Key& key, const Frame& frame) { entries.push_back({key.decor, frame}); });
  }
  return entries;
}

void DecorStore::reset_stats() {
  state_->decor.reset_stats();
  state_->labels.reset_stats();
  state_->bakes = state_->failures = 0;
}

}  // namespace sprite
