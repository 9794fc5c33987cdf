#include "model/viewer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "model/figures.hpp"
#include "model/task.hpp"

namespace sprite::viewer {
namespace {

Cast cast_of(const std::vector<std::string>& characters) {
  Cast cast;
  for (const std::string& name : characters.empty() ? builtin_names() : characters)
    cast.push_back(Member::open(name));
  return cast;
}

/// A word that can be said and remembered, since a seed is also the character's name.
std::string pronounceable(std::mt19937& dice) {
  const auto pick = [&](std::string_view letters) { return letters[dice() % letters.size()]; };
  std::string word;
  for (int syllable = 0; syllable < 3; ++syllable) word += {pick("bdfgklmnprstvz"), pick("aeiou")};
  return word;
}

}  // namespace

Viewer::Viewer(const std::vector<std::string>& characters, const RendererOptions& options)
    : cast_(cast_of(characters)), studio_(cast_.front(), clip_) {
  configure_cache(options);
  refresh_studio();
}

std::string Viewer::title() const {
  std::string title = view_names[static_cast<std::size_t>(view)];
  if (view == View::gallery) title += ": " + clip();
  if (view == View::studio) title += fmt::format(": {} / {}", member().character().name(), clip());
  if (view == View::studio && !playing) title += fmt::format(" / frame {}", studio_.frame());
  if (view == View::crowd) {
    title += fmt::format(": {} / {}", grouped(crowd_.settings.count),
                         crowd_painter_names[static_cast<std::size_t>(crowd_.settings.painter)]);
  }
  if (!playing) title += " (paused)";
  if (monitor_.cure()) title += " (thrashing)";
  for (const Member& one : cast_) {
    if (one.faults().empty()) continue;
    const Problem& problem = one.faults().front().problem;
    title += fmt::format(" (error in {}{})", std::filesystem::path(problem.file).filename().string(),
                         problem.line > 0 ? fmt::format(":{}", problem.line) : "");
  }
  return title + " - sprite-viewer";
}

std::vector<std::string> Viewer::clip_names() const {
  std::vector<std::string> names;
  for (const Member& one : view == View::studio ? std::span(&member(), 1) : std::span(cast_)) {
    const Character character = one.character();
    for (const Clip& clip : character.clips()) {
      if (std::ranges::find(names, clip.name()) == names.end()) names.push_back(clip.name());
    }
  }
  return names;
}

void Viewer::tell(std::string text, bool failed) {
  notice_ = {std::move(text), failed, static_cast<int>((failed ? 8 : 3) / poll_seconds)};
}

void Viewer::attempt(const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    tell(error.problems().front().text(), true);
  }
}

void Viewer::refresh_studio() {
  attempt([&] { studio_.show(member(), clip_); });
}

void Viewer::play(const std::string& clip) {
  clip_ = clip;
  time_ = 0;
  studio_.scrub(0);
  refresh_studio();
  ++revision_;
}

void Viewer::open(std::size_t member) {
  if (std::exchange(selected_, member) != member) studio_.settings.outfit = {};
  view = View::studio;
  refresh_studio();
  ++revision_;
}

void Viewer::add(const std::string& file) {
  attempt([&] {
    const auto known = std::ranges::find_if(cast_, [&](const Member& one) {
      std::error_code missing;
      return !one.character().files().empty() && std::filesystem::equivalent(one.source(), file, missing);
    });
    const auto index = static_cast<std::size_t>(known - cast_.begin());
    if (known == cast_.end()) cast_.push_back(Member::open(file));
    open(index);
  });
}

void Viewer::roll(const std::string& seed) {
  attempt([&] {
    Member rolled = Member::roll(seed);
    const auto unsaved =
        std::ranges::find_if(cast_, [](const Member& one) { return one.seed().has_value(); });
    const auto index = static_cast<std::size_t>(unsaved - cast_.begin());
    if (unsaved == cast_.end()) {
      cast_.push_back(std::move(rolled));
    } else {
      renderer_.drop(unsaved->character());
      *unsaved = std::move(rolled);
    }
    studio_.settings.outfit = {};
    open(index);
  });
}

void Viewer::roll() { roll(pronounceable(dice_)); }

void Viewer::save(const std::string& file) {
  attempt([&] {
    const Character rolled = member().character();
    cast_[selected_].save(file);
    renderer_.drop(rolled);
    open(selected_);
    tell(fmt::format("Saved {}. Edit it, and the view follows.", file));
  });
}

void Viewer::start_export() {
  refresh_studio();
  if (!export_running()) export_ = std::async(std::launch::async, [job = export_job()] { return job.run(); });
}

void Viewer::configure_cache(const RendererOptions& options) {
  RendererOptions reporting = options;
  reporting.on_error = [this](const Error& error) { tell(error.what(), true); };
  renderer_.configure(reporting);
}

void Viewer::cure_cache() {
  const std::optional<CachePlan>& cure = monitor_.cure();
  if (!cure) return;
  renderer_.set_max_frames(std::max(renderer_.options().max_frames, cure->frames));
  renderer_.set_max_pixels(std::max(renderer_.options().max_pixels, cure->pixels));
}

void Viewer::reset_cache() {
  renderer_.clear();
  renderer_.reset_stats();
  monitor_.restart();
}

void Viewer::advance(double seconds) {
  elapsed_ = playing ? seconds : 0;
  time_ += elapsed_;
  if (view == View::studio) studio_.advance(elapsed_);
}

Viewer::Shot Viewer::shot(const PixelRect& canvas, double density) const {
  return {view,           canvas,          density,          revision_,      time_,
          studio_.time(), gallery_.scroll, studio_.settings, crowd_.settings};
}

const Image& Viewer::picture() const {
  const Scene* scene = painted_.view == View::crowd ? crowd_.scene() : nullptr;
  return scene != nullptr ? scene->image() : canvas_;
}

std::span<const PixelRect> Viewer::paint(int width, int height, double density) {
  const PixelRect whole{0, 0, std::max(width, 1), std::max(height, 1)};
  refresh_studio();
  changed_.clear();
  if (shot(whole, density) != painted_ || unfinished_) {
    if (whole != painted_.canvas) canvas_ = Image(whole.width, whole.height);
    const Easel easel{canvas_, density, renderer_, backdrops_};
    const CacheStats before = renderer_.stats();
    renderer_.begin_frame();
    if (view == View::gallery) workload_ = gallery_.paint(easel, cast_, clip_, time_);
    if (view == View::studio) workload_ = studio_.paint(easel);
    if (view == View::crowd) workload_ = crowd_.paint(easel, cast_, time_);
    const CacheStats after = renderer_.stats();
    // A cache too small for one picture would never finish it.
    unfinished_ = after.stand_ins + after.postponed > before.stand_ins + before.postponed &&
                  after.rebakes == before.rebakes;

    const bool partial = view == View::crowd && painted_.view == view && crowd_.scene() != nullptr;
    const std::span<const PixelRect> changed = partial ? crowd_.dirty() : std::span(&whole, 1);
    changed_.assign(changed.begin(), changed.end());
    painted_ = shot(whole, density);
  }
  monitor_.observe(renderer_, workload_, std::exchange(elapsed_, 0));
  return changed_;
}

bool Viewer::poll_files() {
  bool any = false;
  for (Member& one : cast_) {
    const Character before = one.character();
    if (!one.poll()) continue;
    any = true;
    if (one.character() == before) continue;
    renderer_.drop(before);
    ++revision_;
    tell("Reloaded " + one.source());
  }
  if (any) refresh_studio();
  return any;
}

bool Viewer::poll() {
  bool news = notice_ && --notice_->polls_left <= 0;
  if (news) notice_.reset();
  if (finished(export_)) {
    news = true;
    attempt([&] {
      const std::vector<std::filesystem::path> files = export_.get();
      tell(fmt::format("Wrote {} and {} more", files.front().string(), files.size() - 1));
      exporting = false;
    });
  }
  return poll_files() || news || monitor_.planning();
}

}  // namespace sprite::viewer
