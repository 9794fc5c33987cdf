#include "model/model.hpp"

#include <fmt/format.h>

#include <cmath>

#include <limits>

namespace sprite::viewer {
namespace {

constexpr double crowd_patience = 0.3;

Cast cast_of(const std::vector<std::string>& characters, const std::vector<std::filesystem::path>& moves) {
  Cast cast(moves);
  for (const std::string& name : characters.empty() ? builtin_names() : characters) cast.open(name);
  return cast;
}

}  // namespace

Model::Model(const std::vector<std::string>& characters, bool repeatable,
             const std::vector<std::filesystem::path>& moves)
    : cast(cast_of(characters, moves)),
      studio(cast.members().front()),
      crowd(renderer),
      repeatable_(repeatable),
      has_builtins_(characters.empty()) {}

void Model::attempt(const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    notice = {error.problems().front().text(), true};
  } catch (const std::filesystem::filesystem_error& error) {
    notice = {error.path1().string() + ": " + error.code().message(), true};
  }
}

void Model::show_change(const Cast::Change& change) {
  const Member& changed = cast.members()[change.index];
  if (!change.replaced) {
    notice = {"Cannot reload " + changed.broken_file().string(), true};
    return;
  }
  renderer.drop(*change.replaced);
  if (change.index == selected_) studio.show(changed);
  std::string files = changed.file.string();
  for (const std::filesystem::path& file : changed.moves)
    files += (files.empty() ? "" : ", ") + file.string();
  notice = {"Reloaded " + files};
}

bool Model::poll(double now) {
  const std::vector<Cast::Change> changes = cast.poll(now);
  for (const Cast::Change& change : changes) attempt([&] { show_change(change); });
  if (!exporting() || export_job_.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
    return !changes.empty();
  attempt([&] { collect_export(); });
  return true;
}

void Model::apply_cache_settings() {
  // A paused picture is painted once, so it must not hold stand-ins.
  const std::pair wanted(cache, cache.budget && playing);
  if (applied_ == wanted) return;
  if (applied_ && applied_->first != cache) crowd.forget_times();
  applied_ = wanted;
  renderer.configure(
      {.max_frames = cache.max_frames,
       .max_pixels = cache.max_pixels,
       .cache = cache.cache,
       .guard = cache.guard,
       .bake_budget = wanted.second ? std::optional(cache.budget_ms / 1000) : std::nullopt,
       .on_error = [this](const Error& error) { notice = {error.problems().front().text(), true}; }});
}

void Model::begin_frame(double seconds) {
  apply_cache_settings();
  if (!playing) return;
  renderer.begin_frame();
  if (view == View::gallery) gallery.time += seconds;
  if (view == View::studio) studio.advance(seconds);
  if (view == View::crowd) crowd.time += seconds;
}

bool Model::paint(Image& image, double density, const Color& background) {
  apply_cache_settings();
  const Rect first_card = gallery.cards().empty() ? Rect{} : gallery.cards().front().area;
  const Picture picture{
      fmt::format("{} {} {} {} {} {} {} / {} {} {} {} / {} {} {} / {}", static_cast<int>(view), image.width(),
                  image.height(), density, cast.revision(), cache.cache, playing && cache.budget,
                  gallery.clip, gallery.time, first_card.y,
                  gallery.cards().empty() ? 0 : gallery.cards().front().member, studio.look().id(),
                  studio.clip().name(), studio.time(), crowd.time),
      {gallery.facing, gallery.turnaround},
      studio.settings,
      crowd.settings};
  const bool unfinished = view == View::crowd && crowd.filling();
  if (std::exchange(painted_, picture) == picture && !unfinished) return false;

  const Easel easel{image.context(), image.width(), image.height(), density, renderer, crowd.decor()};
  if (view == View::gallery) gallery.paint(easel, background);
  if (view == View::studio) studio.paint(easel);
  if (view == View::crowd)
    crowd.paint(easel, cast, repeatable_ ? std::numeric_limits<double>::infinity() : crowd_patience);
  return true;
}

void Model::end_frame(double seconds) {
  ++frames_shown_;
  apply_cache_settings();
  if (playing) history.note(renderer.stats(), seconds);
  planner_.update(view == View::gallery  ? gallery.demand()
                  : view == View::studio ? studio.demand()
                                         : crowd.demand(),
                  seconds, repeatable_);
}

bool Model::busy() const { return playing || planner_.busy() || (view == View::crowd && crowd.filling()); }

void Model::select(std::size_t index) {
  if (index != selected_) studio.dress({.wear = studio.outfit().wear});
  selected_ = index;
  studio.show(member());
}

void Model::open(const std::string& name_or_path) {
  attempt([&] {
    select(cast.open(name_or_path));
    view = View::studio;
    notice = {"Opened " + name_or_path};
  });
}

void Model::open_builtins() {
  for (const std::string& name : builtin_names()) cast.open(name);
  has_builtins_ = true;
}

void Model::choose_clip(const std::string& name) {
  const auto owner = std::ranges::find_if(
      cast.members(), [&](const Member& one) { return one.look.find_clip(name).has_value(); });
  gallery.clip = (owner == cast.members().end() ? member() : *owner).look.clip(name).name();
  studio.play(gallery.clip);
}

ClipMenu Model::clip_menu() const {
  if (view == View::studio) return {studio.clip_names(), studio.clip().name()};
  return {Gallery::clip_names(cast), gallery.clip};
}

void Model::show_clip(const std::string& name) {
  if (view == View::gallery) gallery.clip = name;
  if (view == View::studio) studio.play(name);
}

void Model::set_effects(bool on) {
  cast.set_effects(on);
  studio.show(member());
}

void Model::set_pixel(bool on) {
  cast.set_pixel(on);
  studio.show(member());
}

void Model::set_portrait(bool on) {
  cast.set_portrait(on);
  studio.show(member());
  gallery.clip = on ? "neutral_talk" : "walk";
  studio.play(gallery.clip);
}

void Model::turn(int eighths) {
  if (view == View::gallery) gallery.facing = turned(gallery.facing, eighths);
  if (view != View::studio) return;
  studio.settings.facing = turned(studio.settings.facing, eighths);
  studio.settings.turnaround = false;
}

void Model::step(int frames) {
  playing = false;
  studio.step(frames);
}

void Model::roll(const Seed& seed) {
  attempt([&] {
    const std::size_t index = cast.roll(seed);
    if (index == selected_) renderer.drop(studio.look().character());
    studio.dress({.wear = studio.outfit().wear});
    select(index);
  });
}

void Model::save(const std::string& file) {
  attempt([&] {
    cast.save(selected_, file);
    studio.show(member());
    notice = {fmt::format("Saved {}. Edit it, and the view follows.", file)};
  });
}

Export Model::current_export() const {
  const ExportSettings& settings = export_settings;
  SheetOptions options{.format = settings.format};
  if (settings.format != sticker_format) options.scale = studio.settings.scale;
  if (!settings.is_sheet()) {
    options.facing = studio.settings.flip ? mirrored(studio.settings.facing) : studio.settings.facing;
  } else if (settings.directions > 0 && settings.takes("directions")) {
    options.directions = settings.directions;
    options.mirror = settings.mirror;
  } else if (settings.takes("facing")) {
    options.facing = studio.settings.facing;
    options.flip = studio.settings.flip;
  }
  if (settings.separate && settings.takes("separate")) options.separate = studio.outfit().wear;
  if (settings.takes("image")) options.image = settings.image;
  if (options.image == PageImage::webp && settings.quality < 100)
    options.quality = static_cast<int>(settings.quality);
  if (settings.clips == ExportSettings::Clips::all) options.clips = {"all"};
  if (settings.clips == ExportSettings::Clips::current || !settings.is_sheet())
    options.clips = {studio.clip().name()};
  // The middle of the frame, to the millisecond, so that the command is short and picks the same one.
  const double middle = (studio.sample().frame + 0.5) * studio.clip().seconds() / studio.clip().frames();
  return {member(),        studio.outfit(),  options,
          settings.folder, settings.sticker, std::round(1000 * middle) / 1000};
}

void Model::start_export() { run_export(current_export()); }

void Model::force_export() {
  Export job = current_export();
  job.options.force = !files_in_the_way().empty();
  run_export(job);
}

std::vector<std::string> Model::files_in_the_way() const {
  if (in_the_way_.empty() || exported_command_ != current_export().command_line()) return {};
  return in_the_way_;
}

void Model::run_export(const Export& job) {
  if (exporting()) return;
  in_the_way_.clear();
  exported_command_ = job.command_line();
  export_job_ = std::async(std::launch::async, &Export::run, job);
  notice = {"Exporting " + member().character.name() + "…"};
}

void Model::collect_export() {
  try {
    notice = {export_job_.get()};
  } catch (const FilesInTheWay& error) {
    for (const Problem& problem : error.problems()) {
      if (!problem.file.empty()) in_the_way_.push_back(problem.file);
    }
    notice = {"Nothing was written. " + error.problems().front().text(), true};
  } catch (const std::bad_alloc&) {
    notice = {"Out of memory: lower the scale, or export one clip", true};
  }
}

void Model::follow_advice() {
  const Advice cure = advice();
  if (!cure.has_cure()) return;
  cache.max_frames = cure.max_frames;
  cache.max_pixels = cure.max_pixels;
}

void Model::reset_stats() {
  renderer.reset_stats();
  crowd.decor().reset_stats();
  history = {};
}

}  // namespace sprite::viewer
