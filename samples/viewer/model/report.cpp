#include <nlohmann/json.hpp>

#include "model/model.hpp"

namespace sprite::viewer {
namespace {

using Json = nlohmann::ordered_json;

Json characters_of(const Cast& cast) {
  Json all = Json::array();
  for (const Member& member : cast.members()) {
    Json errors = Json::array();
    for (const Problem& problem : member.problems) errors.push_back(problem.text());
    all.push_back({{"name", member.character.name()},
                   {"file", member.file.string()},
                   {"reloads", member.reloads},
                   {"errors", errors}});
  }
  return all;
}

Json advice_of(const Advice& advice) {
  constexpr std::array verdicts{"unknown", "off", "fits", "too_small", "thrashing"};
  return {{"verdict", verdicts.at(static_cast<std::size_t>(advice.verdict))},
          {"max_frames", advice.max_frames},
          {"max_pixels", advice.max_pixels}};
}

Json crowd_of(const Crowd& crowd) {
  constexpr std::array painters{"batch", "cairo", "scene"};
  return {{"count", crowd.settings.count},
          {"painter", painters.at(static_cast<std::size_t>(crowd.settings.painter))},
          {"all_directions", crowd.settings.all_directions},
          {"painted", crowd.painted()},
          {"dirty_rects", crowd.dirty().size()},
          {"paint_ms", 1000 * crowd.seconds(crowd.settings.painter).median()}};
}

}  // namespace

std::string Model::report(const std::map<std::string, PixelRect>& controls) const {
  const CacheStats stats = renderer.stats();
  const StoreStats decor = crowd.decor().stats().decor;
  Json json{
      {"hits", stats.hits},
      {"misses", stats.misses},
      {"evictions", stats.evictions},
      {"frames", stats.frames},
      {"pixels", stats.pixels},
      {"bytes", stats.bytes},
      {"hit_rate", stats.hit_rate()},
      {"bakes", stats.bakes},
      {"rebakes", stats.rebakes},
      {"max_frames", cache.max_frames},
      {"max_pixels", cache.max_pixels},
      {"cache", renderer.options().cache},
      {"guard", renderer.options().guard},
      {"budget", cache.budget},
      {"advice", advice_of(advice())},
      {"decor",
       {{"hits", decor.hits},
        {"misses", decor.misses},
        {"evictions", decor.evictions},
        {"entries", decor.entries},
        {"pixels", decor.cost}}},
      {"shown", frames_shown_},
      {"view", view_names.at(static_cast<std::size_t>(view))},
      {"playing", playing},
      {"effects", cast.effects()},
      {"portrait", cast.portrait()},
      {"pixel", cast.pixel()},
      {"notice", notice.text},
      {"characters", characters_of(cast)},
      {"gallery",
       {{"clip", gallery.clip}, {"facing", facing_name(gallery.facing)}, {"turnaround", gallery.turnaround}}},
      {"studio",
       {{"character", member().character.name()},
        {"clip", studio.clip().name()},
        {"facing", facing_name(studio.settings.facing)},
        {"turnaround", studio.settings.turnaround},
        {"frame", studio.sample().frame},
        {"command", current_export().command_line()}}},
      {"crowd", crowd_of(crowd)}};
  for (const auto& [name, at] : controls) json["controls"][name] = {at.x, at.y, at.width, at.height};
  // A file's name need not be UTF-8.
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace sprite::viewer
