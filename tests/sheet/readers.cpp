#include "readers.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <sstream>

namespace sprite::testing {
namespace {

using Json = nlohmann::json;
using Clips = std::map<std::string, ReadClip>;

/// Moves through a text from one landmark to the next.
class Cursor {
 public:
  explicit Cursor(std::string text) : text_(std::move(text)) {}

  bool finds(const std::string& landmark) {
    const std::size_t found = text_.find(landmark, at_);
    if (found != std::string::npos) at_ = found + landmark.size();
    return found != std::string::npos;
  }

  Cursor& past(const std::string& landmark) {
    if (!finds(landmark)) throw std::runtime_error("expected " + landmark);
    return *this;
  }

  std::string until(const std::string& landmark) {
    const std::size_t start = at_;
    past(landmark);
    return text_.substr(start, at_ - landmark.size() - start);
  }

  double number() {
    at_ = text_.find_first_of("0123456789", at_);
    if (text_.at(at_ - 1) == '-') --at_;
    std::size_t length = 0;
    const double value = std::stod(text_.substr(at_, 32), &length);
    at_ += length;
    return value;
  }
  int whole() { return static_cast<int>(number()); }
  PixelRect rect() { return {whole(), whole(), whole(), whole()}; }

 private:
  std::string text_;
  std::size_t at_ = 0;
};

std::string clip_of(const std::string& key) { return key.substr(key.find('/') + 1); }

/// "NAME", "NAME-1" and so on, for as long as there is such a file.
std::vector<std::string> pages_of(const ScratchFolder& folder, const std::string& name,
                                  const std::string& extension) {
  std::vector<std::string> texts;
  for (std::string file = name + extension; exists(folder / file);
       file = fmt::format("{}-{}{}", name, texts.size(), extension))
    texts.push_back(folder.read(file));
  return texts;
}

ReadFrame hash_frame(const Json& page, const Json& entry) {
  const auto pivot = [&](const char* axis, const char* side) {
    const int offset = entry.at("trimmed") ? entry.at("spriteSourceSize").at(axis).get<int>() : 0;
    return static_cast<int>(std::lround(entry.at("anchor").at(axis).get<double>() *
                                        entry.at("sourceSize").at(side).get<int>())) -
           offset;
  };
  const Json& rect = entry.at("frame");
  return {page.at("meta").at("image"),
          {rect.at("x"), rect.at("y"), rect.at("w"), rect.at("h")},
          pivot("x", "w"),
          pivot("y", "h"),
          entry.at("duration")};
}

Clips read_json(const ScratchFolder& folder, const std::string& name) {
  std::vector<Json> pages(1, Json::parse(folder.read(name + ".json")));
  for (const std::string& file : pages[0]["meta"].value("related_multi_packs", std::vector<std::string>{}))
    pages.push_back(Json::parse(folder.read(file)));
  Clips clips;
  for (const Json& page : pages) {
    for (const Json& anim : page.at("anims")) {
      ReadClip& clip = clips[clip_of(anim.at("key"))];
      clip.loops = anim.at("repeat") == -1;
      for (const Json& frame : page.at("animations").at(anim.at("key").get<std::string>()))
        clip.frames.push_back(hash_frame(page, page.at("frames").at(frame.get<std::string>())));
    }
  }
  return clips;
}

Clips read_aseprite(const ScratchFolder& folder, const std::string& name) {
  Clips clips;
  for (const std::string& text : pages_of(folder, name, ".json")) {
    const Json page = Json::parse(text);
    for (const Json& tag : page.at("meta").at("frameTags")) {
      ReadClip& clip = clips[clip_of(tag.at("name"))];
      clip.loops = !tag.contains("repeat");
      for (int i = tag.at("from"); i <= tag.at("to"); ++i)
        clip.frames.push_back(hash_frame(page, page.at("frames").at(i)));
    }
  }
  return clips;
}

Clips read_godot(const ScratchFolder& folder, const std::string& name) {
  Cursor scene(folder.read(name + ".tscn"));
  const std::string text = folder.read(scene.past("path=\"").until("\""));
  const int pivot_x = -scene.past("centered = false").past("offset = Vector2(").whole();
  const int pivot_y = -scene.whole();
  std::map<int, std::string> images;
  for (Cursor cursor(text); cursor.finds("[ext_resource");) {
    const std::string path = cursor.past("path=\"").until("\"");
    images[cursor.whole()] = path;
  }
  std::map<int, ReadFrame> textures;
  for (Cursor cursor(text); cursor.finds("[sub_resource type=\"AtlasTexture\"");) {
    ReadFrame& frame = textures[cursor.whole()];
    frame.image = images.at(cursor.past("ExtResource(").whole());
    frame.rect = cursor.past("region = Rect2(").rect();
    const PixelRect margin = cursor.past("margin = Rect2(").rect();
    if (frame.rect.width + margin.width != 2 * pivot_x)
      throw std::runtime_error("flip_h would move the sprite");
    frame.pivot_x = pivot_x - margin.x;
    frame.pivot_y = pivot_y - margin.y;
  }
  Clips clips;
  for (Cursor cursor(text); cursor.finds("\"frames\": [");) {
    Cursor steps(cursor.until("]"));
    const bool loops = cursor.past("\"loop\": ").until(",") == "true";
    ReadClip& clip = clips[cursor.past("\"name\": ").past("\"").until("\"")];
    clip.loops = loops;
    const double speed = cursor.past("\"speed\":").number();
    while (true) {
      // Only Godot 4 gives each frame a length, in ticks.
      const double ticks = steps.finds("\"duration\":") ? steps.number() : 1;
      if (!steps.finds("SubResource(")) break;
      clip.frames.push_back(textures.at(steps.whole()));
      clip.frames.back().milliseconds = 1000 * ticks / speed;
    }
  }
  return clips;
}

/// Adds a frame that lies at `left` and `top` on its canvas, with the rest from the side file.
void add_listed(Clips& clips, const Json& side, const std::string& key, ReadFrame frame, int left, int top) {
  const Json& entry = side.at("clips").at(key);
  ReadClip& clip = clips[clip_of(key)];
  clip.loops = entry.at("loop");
  frame.pivot_x = entry.at("pivot").at("x").get<int>() - left;
  frame.pivot_y = entry.at("pivot").at("y").get<int>() - top;
  frame.milliseconds = entry.at("frames").at(clip.frames.size()).at("duration");
  clip.frames.push_back(frame);
}

Clips read_libgdx(const ScratchFolder& folder, const std::string& name) {
  const Json side = Json::parse(folder.read(name + ".clips.json"));
  Clips clips;
  for (Cursor pages(folder.read(name + ".atlas") + "\n\n"); true;) {
    const std::string text = pages.until("\n\n");
    Cursor page(text + "\n");
    const std::string image = page.until("\n");
    for (page.past("repeat: none\n"); page.finds(name + "/");) {
      const std::string key = name + "/" + page.until("\n");
      const PixelRect rect = page.past("xy:").rect();
      const auto [width, height, left, bottom] = page.past("orig:").rect();
      if (page.past("index:").number() != clips[clip_of(key)].frames.size())
        throw std::runtime_error("bad index");
      add_listed(clips, side, key, {image, rect}, left, height - bottom - rect.height);
    }
    if (clips.size() == side.at("clips").size()) return clips;
  }
}

Clips read_sparrow(const ScratchFolder& folder, const std::string& name) {
  const Json side = Json::parse(folder.read(name + ".clips.json"));
  Clips clips;
  for (const std::string& text : pages_of(folder, name, ".xml")) {
    Cursor page(text);
    const std::string image = page.past("imagePath=\"").until("\"");
    while (page.finds("<SubTexture name=\"")) {
      const std::string frame = page.until("\"");
      const std::string key = frame.substr(0, frame.rfind('/'));
      const PixelRect rect = page.past(" x=").rect();
      const int left = -page.past("frameX=").whole();
      add_listed(clips, side, key, {image, rect}, left, -page.past("frameY=").whole());
    }
  }
  return clips;
}

Clips read_love(const ScratchFolder& folder, const std::string& name) {
  Clips clips;
  ReadClip* clip = nullptr;
  std::string image;
  std::istringstream lines(folder.read(name + ".lua"));
  for (std::string text; std::getline(lines, text);) {
    Cursor line(text);
    if (text.find("image = ") != std::string::npos) {
      clip = &clips[line.past("[\"").until("\"")];
      image = line.past("image = \"").until("\"");
      clip->loops = line.finds("loop = true");
    } else if (clip != nullptr && text.find("origin_x") != std::string::npos) {
      clip->frames.push_back({image, line.rect(), line.past("origin_x").whole(), line.whole(),
                              1000 * line.past("seconds").number()});
    }
  }
  return clips;
}

Clips read_css(const ScratchFolder& folder, const std::string& name) {
  Clips clips;
  for (Cursor css(folder.read(name + ".css")); css.finds("\n." + name + "-");) {
    ReadClip& clip = clips[css.until(" ")];
    const auto [pivot_x, pivot_y, width, height] = css.past("--pivot-x:").rect();
    const std::string image = css.past("url(\"").until("\"");
    const double length = css.past("animation: ").past(" ").number();
    clip.loops = css.past("step-end ").until(";") == "infinite";
    Cursor steps(css.past("@keyframes").until("\n}"));
    while (steps.finds("\n")) {
      const double remaining = length * (1 - steps.number() / 100);
      if (!clip.frames.empty()) clip.frames.back().milliseconds -= remaining;
      clip.frames.push_back({image,
                             {-steps.past("position:").whole(), -steps.whole(), width, height},
                             pivot_x,
                             pivot_y,
                             remaining});
    }
  }
  return clips;
}

}  // namespace

std::vector<std::string> packed_formats() {
  return {"json", "aseprite", "godot4", "godot3", "libgdx", "sparrow", "love", "css"};
}

Clips read_sheet(const ScratchFolder& folder, const std::string& character, const std::string& format) {
  const std::map<std::string, decltype(&read_json)> readers{
      {"json", read_json},     {"aseprite", read_aseprite}, {"godot4", read_godot}, {"godot3", read_godot},
      {"libgdx", read_libgdx}, {"sparrow", read_sparrow},   {"love", read_love},    {"css", read_css}};
  return readers.at(format)(folder, character);
}

}  // namespace sprite::testing
