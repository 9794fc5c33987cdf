#include <sprite/animation.hpp>
#include <sprite/sheet.hpp>
#include <sprite/still.hpp>

#include "capi/cat.hpp"

using namespace sprite;
using namespace sprite::testing;

namespace {

/// The cat's `hurt` clip, small, and a folder to write it to.
struct CatExport : Cat {
  CatExport() {
    sheet.clips = animation.clips = clips.data();
    sheet.clip_count = animation.clip_count = 1;
    sheet.scale = 0.5;
  }

  [[nodiscard]] std::string path(const char* name) const { return (folder / name).string(); }
  sprite_status write_sheet(sprite_report** report = nullptr) const {
    return sprite_export_sheets(&look, 1, path("c").c_str(), &sheet, report);
  }

  ScratchFolder folder;
  std::array<const char*, 2> clips{"hurt", "run"};
  sprite_sheet_spec sheet = sized<sprite_sheet_spec>();
  sprite_animation_spec animation = sized<sprite_animation_spec>();
};

}  // namespace

TEST_CASE_FIXTURE(CatExport,
                  "a sheet in other facings, or with separate items, has the files that C++ writes") {
  SheetOptions options{.scale = 0.5, .clips = {"hurt"}};
  const char* const item = "crown";
  const sprite_color_override gold{"crown", "#00ff00"};
  SUBCASE("directions") {
    sheet.directions = options.directions = 4;
    sheet.mirror = options.mirror = true;
    sheet.max_size = options.max_size = 200;
  }
  SUBCASE("one facing") {
    sheet.facing = SPRITE_FACING_UP;
    options.facing = Facing::up;
  }
  SUBCASE("items") {
    sheet.separate = &item;
    sheet.item_colors = &gold;
    sheet.separate_count = sheet.item_color_count = 1;
    options.separate = {"crown"};
    options.item_colors = {{"crown", "#00ff00"}};
  }
  sprite_report* report = nullptr;
  REQUIRE(write_sheet(&report) == SPRITE_OK);
  std::vector<SheetReport> reports;
  const auto files = export_sheet({&same.look, 1}, folder / "cpp", options, &reports);
  CHECK(folder.run("diff -r c cpp").status == 0);
  REQUIRE(report->files.count == files.size());
  CHECK(report->files.items[0] == folder / "c" / files[0].filename());
  CHECK((report->pages == reports[0].pages && report->bytes == reports[0].download_bytes &&
         report->texture_bytes == reports[0].texture_bytes));
  sprite_report_free(report);
}

TEST_CASE_FIXTURE(CatExport, "a sheet replaces an edited file only by force") {
  sheet.format = "sparrow";
  REQUIRE(write_sheet() == SPRITE_OK);
  folder.write("c/cat.xml", "mine");
  CHECK(write_sheet() == SPRITE_ERROR_IN_THE_WAY);
  CHECK(error_has("cat.xml"));
  CHECK(folder.read("c/cat.xml") == "mine");
  sheet.force = true;
  CHECK(write_sheet() == SPRITE_OK);
  CHECK(folder.read("c/cat.xml").find("hurt") != std::string::npos);
}

TEST_CASE_FIXTURE(CatExport, "every option of a sheet writes what the command does") {
  const std::array looks{look, look};
  const std::array names{"a", "b"};
  const double variant = 2;
  const int spacing = 2;
  const bool trim = false;
  sheet.format = "sparrow";
  sheet.scale = 0;
  sheet.image = "png8";
  sheet.atlas = "both";
  sheet.names = names.data();
  sheet.name_count = 2;
  sheet.frame_name = "{name}-{frame}";
  sheet.height = 20;
  sheet.fps = 6;
  sheet.variants = &variant;
  sheet.variant_count = 1;
  sheet.shadow = 0.25;
  sheet.layout = "grid";
  sheet.columns = sheet.border = sheet.extrude = 3;
  sheet.trim = &trim;
  sheet.margin = sheet.padding = &spacing;
  sheet.flip = sheet.no_merge = sheet.power_of_two = sheet.loose = sheet.no_preview = true;
  REQUIRE(sprite_export_sheets(looks.data(), 2, path("c").c_str(), &sheet, nullptr) == SPRITE_OK);
  CHECK(
      folder
          .run("sprite sheet cat cat" + std::string(cat_outfit) +
               "-o cli --format sparrow --clip hurt --image png8 --atlas both --name a --name b "
               "--frame-name {name}-{frame} --height 20 --fps 6 --variants 2 --shadow --columns 3 --border 3 "
               "--extrude 3 --no-trim --margin 2 --padding 2 --flip --no-merge --power-of-two --loose "
               "--no-preview "
               "&& diff -r c cli")
          .status == 0);
}

TEST_CASE_FIXTURE(CatExport, "a bad option of a sheet is named, and nothing is written") {
  const int quality = 50;
  const auto refuses = [&](auto field, auto value, const char* word) {
    const auto before = std::exchange(sheet.*field, value);
    sprite_report stale{};
    sprite_report* report = &stale;
    const sprite_status status = write_sheet(&report);
    sheet.*field = before;
    return status != SPRITE_OK && report == nullptr && error_has(word);
  };
  CHECK(refuses(&sprite_sheet_spec::format, "sparow", "sparrow"));
  CHECK(refuses(&sprite_sheet_spec::image, "jpeg", "png8"));
  CHECK(refuses(&sprite_sheet_spec::layout, "rows", "strip"));
  CHECK(refuses(&sprite_sheet_spec::quality, &quality, "quality"));
  CHECK(refuses(&sprite_sheet_spec::directions, 5, "directions"));
  CHECK(refuses(&sprite_sheet_spec::jobs, -1, "jobs"));
  CHECK(refuses(&sprite_sheet_spec::name_count, size_t{1}, "names is null"));
  CHECK(!std::filesystem::exists(folder / "c"));
}

TEST_CASE_FIXTURE(CatExport, "progress is told, and can stop an export") {
  double last = 0;
  sheet.user = &last;
  sheet.progress = animation.progress = [](double, void*) { return false; };
  CHECK(write_sheet() == SPRITE_ERROR_STOPPED);
  CHECK(sprite_export_animation(&look, 1, path("c.png").c_str(), &animation, nullptr) ==
        SPRITE_ERROR_STOPPED);
  CHECK((!std::filesystem::exists(folder / "c/cat.png") && !std::filesystem::exists(folder / "c.png")));
  sheet.progress = [](double done, void* user) {
    *static_cast<double*>(user) = done;
    return true;
  };
  CHECK(write_sheet() == SPRITE_OK);
  CHECK(last == doctest::Approx(1));
}

TEST_CASE_FIXTURE(CatExport, "every option of an animation writes what C++ does") {
  const std::array looks{look, look};
  const int one = 1;
  const int padding = 4;
  const bool loop = false;
  animation.clip_count = 2;
  animation.mix = animation.flip = animation.force = true;
  animation.columns = 1;
  animation.effort = &one;
  animation.padding = &padding;
  animation.loop = &loop;
  animation.background = "teal";
  animation.height = 20;
  animation.fps = 8;
  animation.seconds = 0.5;
  animation.shadow = 0.3;
  animation.facing = SPRITE_FACING_DOWN_RIGHT;
  folder.write("c.png", "mine");
  REQUIRE(sprite_export_animation(looks.data(), 2, path("c.png").c_str(), &animation, nullptr) == SPRITE_OK);
  export_animation(std::array{same.look, same.look}, folder / "cpp.png",
                   {.clips = {"hurt", "run"},
                    .mix = true,
                    .height = 20,
                    .fps = 8,
                    .seconds = 0.5,
                    .columns = 1,
                    .padding = 4,
                    .background = color("teal"),
                    .shadow = 0.3,
                    .flip = true,
                    .loop = false,
                    .effort = 1,
                    .facing = Facing::down_right});
  CHECK(folder.read("c.png") == folder.read("cpp.png"));
  animation.matte = "white";
  CHECK(sprite_export_animation(looks.data(), 2, path("c.png").c_str(), &animation, nullptr) ==
        SPRITE_ERROR_INPUT);
  CHECK(error_has("matte"));
}

TEST_CASE_FIXTURE(CatExport, "a sticker and stills are what the commands write") {
  animation.canvas_width = 64;
  animation.canvas_height = 48;
  animation.max_bytes = 15000;
  sprite_report* report = nullptr;
  REQUIRE(sprite_export_animation(&look, 1, path("c.png").c_str(), &animation, &report) == SPRITE_OK);
  CHECK((report->width == 64 && report->height == 48 && report->bytes == folder.read("c.png").size()));
  CHECK(items_of(report->files) == Names{path("c.png")});
  sprite_report_free(report);
  const std::string command = " cat" + std::string(cat_outfit) + "--clip hurt ";
  CHECK(folder.run("sprite anim" + command + "-o cli.png --size 64x48 --max-bytes 15000").status == 0);
  CHECK(folder.read("c.png") == folder.read("cli.png"));

  const sprite_still_spec vectors{sizeof vectors, "hurt", 0.2, 2, 0, SPRITE_FACING_LEFT, false};
  CHECK(sprite_export_still(look, path("c.SVG").c_str(), &vectors, nullptr) == SPRITE_OK);
  CHECK(folder.run("sprite frame" + command + "-o cli.svg --time 0.2 --facing left --scale 2").status == 0);
  CHECK(folder.read("c.SVG") == folder.read("cli.svg"));
  sprite_still_spec pixels{sizeof pixels, "hurt", 0, 0, 40, SPRITE_FACING_UP_LEFT, false};
  folder.write("c.tga", "mine");
  CHECK(sprite_export_still(look, path("c.tga").c_str(), &pixels, nullptr) == SPRITE_ERROR_IN_THE_WAY);
  pixels.force = true;
  CHECK(sprite_export_still(look, path("c.tga").c_str(), &pixels, nullptr) == SPRITE_OK);
  CHECK(folder.run("sprite frame" + command + "-o cli.tga --facing up_left --height 40").status == 0);
  CHECK(folder.read("c.tga") == folder.read("cli.tga"));
  CHECK(sprite_export_still(look, path("c.tiff").c_str(), nullptr, nullptr) == SPRITE_ERROR_INPUT);
  CHECK(sprite_export_still(look, nullptr, nullptr, nullptr) == SPRITE_ERROR_ARGUMENT);
}

TEST_CASE("the lists of an export name what this build writes") {
  CHECK(listed(sprite_export_list, "formats") == sheet_formats());
  CHECK(listed(sprite_export_list, "layouts").size() == 3);
  const Names animations = listed(sprite_export_list, "animations");
  CHECK(std::ranges::count(animations, "apng") == 1);
  CHECK((std::ranges::count(animations, "gif") == 1) == can_encode(AnimationFormat::gif));
  CHECK((listed(sprite_export_list, "images").back() == "webp") == can_encode(AnimationFormat::webp));
}
