// Moves as data: their syntax, variants, files of moves, weapons, temperaments and layering.
#include <doctest/doctest.h>

#include <numbers>

#include <sprite/renderer.hpp>

#include "support/pictures.hpp"
#include "support/scratch_folder.hpp"

using namespace sprite;
using doctest::Approx;
using doctest::Contains;

namespace {

Character like(const std::string& name, const std::string& more) {
  return parse_character("format = 1\nlike = \"" + name + "\"\n" + more, "hero.toml");
}

bool has_event(const Clip& clip, const char* name) {
  return std::ranges::count(clip.events(), name, &Event::name) > 0;
}

Pose pose_of_event(const Clip& clip, const char* name) {
  const auto event = std::ranges::find(clip.events(), name, &Event::name);
  REQUIRE(event != clip.events().end());
  return clip.frame_pose(clip.sample(event->at * clip.seconds()).frame);
}

constexpr auto club = R"(
[accessory.club]
socket = "hand_near"
weapon = "hammer"
grip = [100, 0]
second_grip = [94, 0]
muzzle = [180, 0]
part = { box = { at = [135, 0], size = [90, 4] } }
)";

}  // namespace

TEST_CASE("keys can be smooth, times fractions, and angles degrees") {
  const Clip clip = like("cat", R"(
[clip.nod]
frames = 12
loop = false
degrees = true
tilt = { smooth = [[0, 0], [" 1/3", 90]] }
x = 90
hand_near = [[0, "open"], ["1/2", "point"]]
events = [["5/12", "now"]]
)")
                        .clip("nod");
  CHECK(clip.pose(1.0 / 3).tilt == Approx(std::numbers::pi / 2));
  CHECK(clip.pose(1.0 / 12).tilt == Approx(std::numbers::pi / 4 * (1 - std::cos(std::numbers::pi / 4))));
  CHECK(clip.pose(0).x == 90);
  CHECK(clip.frame_pose(5).hand_near == Hand::open);
  CHECK(clip.frame_pose(6).hand_near == Hand::point);
  CHECK(clip.events().at(0).at == 5.0 / 12);
  CHECK_THROWS_WITH_AS(like("cat", "clip.a.events = [[\"1/0\", \"x\"]]"), Contains("hero.toml:3:"), Error);
}

TEST_CASE("variants apply in order, by body, weapon and gait, and one with a like starts afresh") {
  const std::string moves = R"(format = 1
[clip.pose]
x = 1
y = -1
variant = [{ body = ["quadruped", "blob"], x = 2 }, { armed = true, x = 3 }, { weapon = "sword", y = -4 },
           { weapon = "staff", like = "sleep" }, { slither = true, y = -5 }, { shield = true, x = 6 }]
)";
  const auto place = [&](const Character& character, const LookOptions& options = {}) {
    const Pose pose = parse_moves(character, moves).look(options).clip("pose").frame_pose(0);
    return Point{pose.x, pose.y};
  };
  CHECK(place(builtin("cat")) == Point{1, -1});
  CHECK(place(builtin("dog")) == Point{2, -1});
  CHECK(place(builtin("dog"), {.wear = {"hammer"}}) == Point{3, -1});
  CHECK(place(builtin("cat"), {.wear = {"sword"}}) == Point{3, -4});
  CHECK(place(builtin("cat"), {.wear = {"lantern"}}) == Point{1, -1});
  CHECK(place(builtin("cat"), {.wear = {"shield"}}) == Point{6, -1});
  CHECK(place(builtin("cat"), {.wear = {"shield", "sword"}}) == Point{6, -4});
  CHECK(place(builtin("cat"), {.wear = {"staff"}}) == Point{0, 0});
  CHECK(place(like("slime", "gait.slither = true")) == Point{2, -5});
}

TEST_CASE("a file's channels come after those of what it is like") {
  for (const std::string names : {"['wink']", "['kick_nub', 'wink']"}) {
    const Character slime = like("slime", "channels = " + names + "\nclip.a = { wink = 0.5, kick_nub = 1 }");
    CHECK(slime.clip("a").frame_pose(0) == Pose{.own_1 = 1, .own_6 = 0.5});
  }
  const auto too_many = [] {
    return like("crab", "channels = ['a', 'b']\nclip.c.b = 1\njoint.tail.turn.b = 1");
  };
  CHECK_THROWS_WITH_AS(too_many(),
                       Contains("at most 8 channels, counting those that it gets by 'like'; this one has 9"),
                       Error);
}

TEST_CASE("a character that adjusts a stock move attacks with that") {
  const Look look = like("cat", "clip.slash = { like = 'slash', y = -7 }").look({.wear = {"axe"}});
  CHECK(look.clip("attack").frame_pose(0).y == -7);
  CHECK(look.clip("attack").seconds() > look.clip("slash").seconds());
}

TEST_CASE("only a basic name changes a stock clip; any other starts from rest, or is like any clip") {
  const Character hero = like("cat", R"(
clip.walk = { seconds = 3 }
clip.wave = { x = 2 }
clip.greet = { like = "wave", y = -1 }
clip.dance = { like = "dance", seconds = 9 }
clip.stroll = { like = "walk" }
clip.cut = { like = "slash" }
)");
  CHECK(hero.clip("walk").frame_pose(0).gait == 1);
  CHECK(hero.clip("wave").frame_pose(3) == Pose{.x = 2});
  CHECK(hero.clip("greet").frame_pose(3) == Pose{.x = 2, .y = -1});
  CHECK(hero.clip("dance").frames() == builtin("cat").clip("dance").frames());
  CHECK(hero.clip("stroll").seconds() == builtin("cat").clip("walk").seconds());
  CHECK(has_event(hero.clip("cut"), "hit"));
  CHECK(hero.clips().size() == 18);  // The dance only adjusts a stock move.
  CHECK(hero.clip_names().size() == 57);
  CHECK_THROWS_WITH_AS(like("cat", "clip.a.like = 'b'\nclip.b.variant = { like = 'a' }"), Contains("circle"),
                       Error);
  CHECK_THROWS_WITH_AS(like("cat", "clip.a.like = 'slsah'"), Contains("did you mean 'slash'"), Error);
}

TEST_CASE("a file of moves is added by a key or a call, and its faults are reported in it") {
  const testing::ScratchFolder folder;
  folder.write("more.toml", "format = 1\nclip.bow.x = 1\nclip.nod.x = 2\nclip.idle.x = 3\n");
  folder.write("hero.toml",
               "format = 1\nlike = 'cat'\nmoves = 'more.toml'\nclip.nod.y = -1\nclip.again.like = 'bow'\n");
  const Character hero = load(folder / "hero.toml");
  CHECK(hero.clip("again").pose(0).x == 1);
  CHECK(hero.clip("nod").pose(0) == Pose{.y = -1});
  CHECK(hero.clip("idle").pose(0).x == 3);
  CHECK(hero.files().back().filename() == "more.toml");

  const Character dog = load_moves(builtin("dog"), folder / "more.toml");
  CHECK(dog.clip("nod").pose(0).x == 2);
  CHECK(dog.clips().size() == 16);
  CHECK(!builtin("dog").find_clip("nod"));
  const std::vector<ClipDef> written{{.name = "nod", .curves = {{"x", {.constant = 7}}}}};
  CHECK(add_moves(dog, written).clip("nod").pose(0).x == 7);

  folder.write("more.toml", "format = 1\n[clip.bow]\nlaen = 1\n[[clip.bow.variant]]\nframes = 0\n");
  CHECK_THROWS_WITH_AS(load(folder / "hero.toml"), Contains("more.toml:3:"), Error);
  CHECK_THROWS_WITH_AS(load_moves(dog, folder / "more.toml"), Contains("more.toml:5:"), Error);
  CHECK_THROWS_WITH_AS(parse_moves(dog, "format = 2\n"), Contains("newer libsprite"), Error);
}

TEST_CASE("a layered clip has the legs of one, the upper body of the other and the events of both") {
  const Look archer = builtin("knight").look({.wear = {"bow"}});
  const Clip run = archer.clip("run");
  const Clip shoot = archer.clip("shoot");
  const Clip both = archer.clip(" Run + Shoot ");
  CHECK(both.name() == "run+shoot");
  CHECK(both == archer.clip("run+shoot"));
  CHECK(both.loops());
  CHECK(both.stride_speed() == Approx(run.stride_speed()));
  CHECK(has_event(both, "footstep"));
  CHECK(std::ranges::count(both.events(), "release", &Event::name) == 1);
  for (const double t : {0.0, 0.1, 0.3, 0.5}) {
    CHECK(both.pose(t).stride == Approx(run.pose(t).stride));
    CHECK(both.pose(t).y == Approx(run.pose(t).y));
  }
  CHECK(pose_of_event(both, "release").hand_far_forward ==
        Approx(pose_of_event(shoot, "release").hand_far_forward).epsilon(0.01));
  CHECK(!archer.clip("jump+slash").loops());
  CHECK(pose_of_event(archer.clip("jump+slash"), "hit").strike >= 0.5);
  CHECK_THROWS_WITH_AS((void)archer.clip("run+shot"), Contains("did you mean 'shoot'"), Error);
  CHECK_THROWS_WITH_AS((void)archer.clip("run+shoot+wave"), Contains("only two"), Error);
}

TEST_CASE("a user's weapon chooses its moves, is held by its grips, and is covered by the attack box") {
  const Character hero = like("knight", club);
  const Look look = hero.look({.wear = {"club"}});
  CHECK(look.weapon() == Weapon::hammer);
  CHECK(hero.look().weapon() == Weapon::fists);
  CHECK(look.clip("attack").seconds() ==
        builtin("knight").look({.wear = {"hammer"}}).clip("attack").seconds());
  CHECK(look.clip("attack") != hero.clip("attack"));

  const Anatomy level =
      look.anatomy({.strike = 1, .reach_near = 1, .hand_near_up = -1, .steady_near = 1, .two_hands = 1});
  const Point hand = level.socket("hand_near")->at;
  CHECK(length(level.socket("muzzle")->at - hand - Point{80, 0}) < 0.01);
  CHECK(length(level.socket("hand_far")->at - hand - Point{-6, 0}) < 0.01);
  CHECK(level.box("attack")->rect.right() == Approx(hand.x + 80).epsilon(0.01));
  CHECK(hero.anatomy({.strike = 1}).box("attack")->rect.right() < hand.x + 70);
  // A program that knows nothing of this still gets its blow.
  const Clip unarmed = hero.clip("attack");
  CHECK(Instance{look, unarmed, unarmed.events().at(0).at * unarmed.seconds()}.anatomy().box("attack") !=
        nullptr);
  CHECK_THROWS_WITH_AS(like("cat", "[accessory.a]\nsocket = 'head'\nweapon = 'axe'\npart.blob.radius = 1"),
                       Contains("hand_near"), Error);
}

TEST_CASE("a weapon in the other hand is swung by that hand") {
  const Character lefty =
      like("knight", "[accessory.blade]\nsocket = 'hand_far'\nweapon = 'sword'\npart.blob.radius = 3");
  const Pose left = pose_of_event(lefty.look({.wear = {"blade"}}).clip("attack"), "hit");
  const Pose right = pose_of_event(lefty.look({.wear = {"sword"}}).clip("attack"), "hit");
  CHECK(right.hand_near_forward > 0.3);
  CHECK(left.hand_far_forward == right.hand_near_forward);
}

TEST_CASE("each temperament changes the pose, the timing and the face, and a limp is uneven") {
  const Character plain = like("cat", "temperament = 'plain'");
  for (const std::string temperament : {"heavy", "nimble", "sneaky", "menacing", "frail"}) {
    INFO(temperament);
    const Character other = like("cat", "temperament = '" + temperament + "'");
    bool face = false;
    for (const std::string& name : plain.clip_names()) {
      if (std::ranges::count(stock_clip_names(ClipGroup::expressions), name) > 0) {
        CHECK(other.clip(name).frame_pose(3) == plain.clip(name).frame_pose(3));
        continue;
      }
      CHECK(other.clip(name).seconds() != plain.clip(name).seconds());
      for (int frame = 0; frame < plain.clip(name).frames(); ++frame) {
        const Pose a = plain.clip(name).frame_pose(frame);
        const Pose b = other.clip(name).frame_pose(frame);
        face = face || a.eyes != b.eyes || a.mouth != b.mouth;
      }
    }
    CHECK(face);
    CHECK(other.clip("idle").frame_pose(0).lean > plain.clip("idle").frame_pose(0).lean);
  }
  const auto unevenness = [](const Character& character) {
    const Clip walk = character.clip("walk");
    return std::abs(walk.frame_pose(2).crouch - walk.frame_pose(8).crouch);
  };
  CHECK(unevenness(plain) < 0.01);
  CHECK(unevenness(like("cat", "gait.limp = true")) > 0.3);
}

TEST_CASE("a look without effects has neither marks nor the baked flash, but still takes a placement's") {
  const Character cat = builtin("cat");
  const Look bare = cat.look({.effects = false});
  const Pose hurt = cat.clip("hurt").frame_pose(0);
  Pose calm = hurt;
  calm.effect = Effect::none;
  calm.flash = 0;
  CHECK(bare != cat.look());
  CHECK(testing::compare(bake(bare, hurt), bake(cat.look(), calm)).largest == 0);
  CHECK(testing::compare(bake(cat.look(), hurt), bake(cat.look(), calm)).mean > 20);
  Renderer renderer;
  const Frame flashing = tinted(renderer.frame(bare, cat.clip("idle"), 0), {.flash = 1});
  CHECK(flashing.pixel(flashing.pivot_x(), flashing.pivot_y() - 20) == 0xffffffff);
}

TEST_CASE("a hand opens and points, unless it holds something or draws its own shapes") {
  const auto change = [](const Look& look, Hand shape) {
    return testing::compare(bake(look, Pose{.hand_near = shape}, 2), bake(look, Pose{}, 2)).largest;
  };
  const Character knight = builtin("knight");
  CHECK(change(knight.look(), Hand::open) > 100);
  CHECK(change(knight.look(), Hand::point) > 100);
  CHECK(change(knight.look({.wear = {"sword"}}), Hand::open) == 0);
  const Look drawn =
      like("knight",
           "part = { joint = 'hand_near', blob = { at = [-20, -17], radius = 3 }, when.hand = 'point' }")
          .look();
  CHECK(change(drawn, Hand::open) == 0);
  CHECK(change(drawn, Hand::point) > 100);
}

TEST_CASE("a clip that moves nothing on a body is found") {
  const std::string wave = "clip.hello.arm_near = { wave = 1 }\nclip.still.frames = 1";
  CHECK(like("dog", wave).motionless_clips() == std::vector<std::string>{"hello"});
  CHECK(like("cat", wave).motionless_clips().empty());
}

TEST_CASE("a legless body slithers: waves run down it while its head keeps level") {
  const Character snake = parse_character(R"(format = 1
name = "snake"
body = "blob"
gait.slither = true
joint.head = [24, -6]
part = [{ joint = "body", box = { at = [0, -4], size = [64, 6], round = 3 } }, { joint = "head", blob = { at = [30, -7], radius = 6 } }]
)");
  const Clip walk = snake.clip("walk");
  CHECK(walk.stride_speed() > 0);
  std::vector<int> heights;
  for (int index = 0; index < walk.frames(); ++index) {
    const Frame frame = bake(snake.look(), walk.frame_pose(index));
    int y = 0;
    while (y < frame.height() && frame.pixel(frame.pivot_x() - 15, y) >> 24 < 128) ++y;
    heights.push_back(frame.pivot_y() - y);
    CHECK(frame.bounds().bottom() > -3);
  }
  CHECK(std::ranges::max(heights) - std::ranges::min(heights) >= 4);
}
