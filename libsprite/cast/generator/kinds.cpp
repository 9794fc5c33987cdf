#include "cast/generator/kinds.hpp"

#include <array>

namespace sprite::detail::seeded {
namespace {

// Features drawn at random from all there are make a jumble. So a seed first picks a kind, which lists the
// choices for each feature, in the order of `Features`, as words for `Traits::word`.
// clang-format off
constexpr auto walkers = std::to_array<Features>({
    // kind, head, ears, crown, muzzle,
    //     mask, tail, wings, pattern, build
    {"prowler", "tufted round mochi", "pointed pointed tall", "-", "button",
         "stripes blaze patch cheeks", "whip whip ringed", "- - - - - feather", "stripes spots saddle", "- - - ruff"},
    {"monarch", "round boxy mochi", "round", "-", "button snout",
         "- stripes", "tufted", "-", "- stripes", "mane"},
    {"vixen", "wedge wedge tufted", "tall tall pointed", "-", "button snout",
         "cheeks cheeks bandit", "brush brush ringed", "-", "- saddle", "- ruff"},
    {"hound", "round boxy mochi", "floppy", "- - tuft", "snout",
         "blaze blaze brows -", "whip brush stub", "-", "spots saddle -", "-"},
    {"bruin", "round boxy mochi fluffy", "round", "- - - sprout flower", "snout",
         "- patch bandit heart brows", "puff stub ringed", "-", "- saddle", "-"},
    {"hopper", "mochi round fluffy", "long long lop", "- tuft", "buck button",
         "- blaze patch cheeks", "puff", "-", "- spots", "- - ruff"},
    {"nibbler", "mochi egg fluffy", "saucer saucer round", "-", "buck button",
         "cheeks heart blaze cap", "plume plume paddle cord", "-", "- stripes saddle", "- - quills"},
    {"swinger", "round egg", "cupped", "tuft tuft curl", "plain wide",
         "heart", "cord whip", "-", "-", "-"},
    {"grazer", "egg round boxy", "leaf", "antlers antlers bull ram spike nubs", "snout cow",
         "- blaze cheeks freckles", "stub tufted puff", "- - - - feather", "spots dapples -", "- wool neck"},
    {"rooter", "mochi round boxy", "leaf pointed", "- tuft mohawk", "pig pig tusks",
         "- patch freckles", "curl", "- - - feather", "spots - stripes", "- - quills"},
    {"drake", "snouted", "- fin", "swept swept nubs bull", "nostrils",
         "jaw freckles", "lizard spade", "bat bat -", "stripes dapples -", "- spikes"},
    {"saur", "snouted", "-", "mohawk frill spike", "nostrils",
         "jaw freckles stripes", "lizard club", "-", "stripes spots dapples", "spikes plates shell neck"},
    {"newt", "mochi round", "gills gills fin", "- - - lantern", "wide",
         "freckles jaw -", "fish lizard", "-", "spots dapples", "- - shell"},
    {"imp", "round boxy egg wedge", "elf elf fin", "bull nubs ram flame", "fangs",
         "- heart cap", "spade", "bat -", "- stripes", "- ruff spikes"},
    {"sprig", "onion round egg", "- - leaf elf", "sprout leaves flower toadstool", "plain",
         "freckles heart heart", "leaf", "-", "- dapples", "- - shell"},
    {"trumpeter", "round egg", "fan", "- tuft sprout", "trunk",
         "- freckles", "tufted stub", "-", "- dapples saddle", "-"},
    {"strutter", "round egg fluffy", "- - tufts", "comb crest tuft", "beak beak bill",
         "heart cheeks cap", "fan", "- feather", "-", "- ruff"},
});

constexpr auto crawlers = std::to_array<Features>({
    {"beetle", "round boxy mochi", "feelers feelers curled", "-", "plain plain wide",
         "- heart cap", "-", "-", "dots dots dapples", "dome"},
    {"stag", "boxy round", "-", "pincer pincer antlers bull", "fangs plain",
         "- jaw heart", "-", "-", "dots rays dapples", "ridged"},
    {"hornet", "round egg mochi", "feelers curled plumes", "-", "plain fangs",
         "- heart", "-", "bee bee -", "bands", "drop"},
    {"grub", "round mochi onion", "feelers - -", "sprout nubs flower", "plain plain wide",
         "- freckles heart", "- leaf", "-", "-", "segments"},
    {"spinner", "round fluffy", "-", "tuft nubs", "fangs",
         "heart brows cheeks", "-", "-", "bands spots dapples", "ball"},
    {"hermit", "round mochi boxy", "feelers curled", "-", "wide plain",
         "- freckles jaw", "-", "-", "-", "spiral cone"},
    {"stinger", "boxy wedge mochi", "-", "nubs swept mohawk", "fangs wide",
         "jaw stripes", "sting", "-", "bands stripes", "low"},
    {"nipper", "-", "- - feelers", "- nubs sprout mohawk", "wide plain fangs",
         "jaw freckles shine", "-", "claw", "-", "crab"},
    {"forager", "egg round onion", "feelers curled", "-", "plain fangs wide",
         "- heart freckles", "-", "- - bee", "-", "waisted"},
    {"glimmer", "round mochi", "- feelers plumes", "lantern", "plain",
         "heart cap", "-", "bee bee -", "-", "lamp"},
    {"roller", "mochi boxy wedge", "feelers round curled", "-", "plain button wide",
         "- jaw cheeks", "- club", "-", "-", "armour"},
    {"lurker", "round onion boxy", "- curled", "sprout tuft", "plain wide",
         "heart freckles", "-", "-", "-", "foliage toadstool"},
    {"delver", "boxy round", "- - fin", "nubs spike pincer", "fangs wide",
         "jaw freckles", "-", "-", "-", "crystals"},
});

constexpr auto flyers = std::to_array<Features>({
    {"finch", "round egg", "-", "tuft comb crest", "beak",
         "cheeks cap cheeks", "fan streamers", "feather swift", "- speckles", "ball perched"},
    {"dabbler", "round egg mochi", "-", "tuft crest curl", "bill beak",
         "cheeks heart", "fan streamers", "feather swift", "-", "perched ruff egg"},
    {"hooter", "boxy round fluffy", "tufts", "-", "beak",
         "heart", "fan", "feather", "speckles", "perched egg"},
    {"flitter", "tufted round fluffy", "tall pointed saucer", "-", "fangs button",
         "heart cheeks", "- spade", "bat", "-", "ball ruff egg"},
    {"moth", "round fluffy mochi", "plumes curled feelers", "-", "plain",
         "- heart", "-", "butterfly", "hoops", "perched ruff"},
    {"bumbler", "round mochi", "feelers curled", "-", "plain wide",
         "- heart", "barb", "bee", "hoops", "perched ball"},
    {"wyvern", "snouted", "-", "swept nubs mohawk bull", "nostrils",
         "jaw freckles", "lizard spade", "bat", "-", "perched"},
    {"cherub", "round mochi tufted", "long pointed round", "-", "button buck",
         "cheeks blaze patch", "puff tufted", "feather butterfly", "-", "ball perched"},
    {"darter", "round mochi egg", "feelers curled -", "tuft", "plain wide fangs",
         "heart cap -", "-", "bee bee butterfly", "-", "needle plump"},
    {"minnow", "-", "-", "mohawk mohawk lantern spike", "wide plain fangs",
         "jaw jaw cheeks", "fish", "fin", "scales", "fish"},
    {"peeper", "-", "-", "bull nubs flame swept", "fangs",
         "- shine jaw", "spade", "bat", "-", "ball egg"},
    {"pixie", "onion round", "-", "sprout flower flame leaves", "plain",
         "heart freckles", "- leaf", "bee butterfly", "-", "perched egg"},
});

constexpr auto blobs = std::to_array<Features>({
    {"jelly", "-", "- - feelers round", "curl lantern flower nubs", "plain wide fangs",
         "shine", "-", "- flipper", "bubbles", "puddle cube drop"},
    {"dumpling", "-", "pointed long round saucer tall floppy", "-", "button buck snout",
         "stripes blaze cheeks", "puff brush ringed", "-", "-", "bun pear cube"},
    {"spook", "-", "- - - pointed", "flame flame curl bull", "fangs plain",
         "- shine", "-", "flipper flipper bat", "hem", "sheet"},
    {"bulb", "-", "-", "sprout leaves flower", "plain wide",
         "freckles heart", "-", "- flipper", "hem bubbles", "drop bun pear tall"},
    {"shroom", "-", "-", "toadstool", "plain",
         "heart", "-", "- flipper", "-", "bun bun puddle"},
    {"squid", "-", "- fin gills", "- lantern nubs", "plain wide",
         "freckles shine", "-", "-", "hem", "tentacles"},
    {"puff", "-", "-", "bull ram antlers spike", "fangs plain wide",
         "heart", "- puff", "- - feather", "-", "cloud burr"},
    {"chick", "-", "- - tufts", "comb crest tuft", "beak bill",
         "heart cheeks", "- fan", "flipper", "down", "pear bun tall"},
    {"twinkle", "-", "-", "- - lantern", "plain wide",
         "- freckles heart", "-", "-", "-", "star"},
    {"cinder", "-", "-", "-", "plain fangs wide",
         "core", "-", "- flipper bat", "-", "ember"},
    {"prickle", "-", "-", "flower flower tuft sprout", "plain wide",
         "prickles", "-", "-", "-", "cactus"},
    {"glider", "-", "feelers curled gills plumes", "-", "plain wide",
         "shine freckles heart", "-", "-", "mantle", "slug"},
    {"pebble", "-", "-", "sprout nubs swept flower mohawk", "wide fangs",
         "- cap", "- club", "-", "cracks", "boulder"},
    {"pup", "-", "-", "- spike spike tuft", "snout wide",
         "freckles jaw", "fish", "-", "-", "bun pear"},
});
// clang-format on

const Features& choose_kind(const Traits& traits, Body body) {
  if (body == Body::crawler) return traits.item("kind", crawlers);
  if (body == Body::flyer) return traits.item("kind", flyers);
  if (body == Body::blob) return traits.item("kind", blobs);
  return traits.item("kind", walkers);
}

}  // namespace

Features choose_features(const Traits& traits, Body body) {
  const Features& kind = choose_kind(traits, body);
  Features features{.kind = kind.kind,
                    .head = traits.word("head", kind.head),
                    .ears = traits.word("ears", kind.ears),
                    .crown = traits.word("crown", kind.crown),
                    .muzzle = traits.word("muzzle", kind.muzzle),
                    .mask = traits.word("mask", kind.mask),
                    .tail = traits.word("tail", kind.tail),
                    .wings = traits.word("wings", kind.wings),
                    .pattern = traits.word("pattern", kind.pattern),
                    .build = traits.word("build", kind.build)};

  // Where two things would grow in one place, one gives way.
  if (is_among(features.ears, {"pointed", "tall", "long", "saucer", "tufts", "feelers", "curled", "plumes"}))
    features.crown = {};
  if (is_among(features.crown, {"ram", "toadstool"}) || (features.ears == "fin" && !features.wings.empty()))
    features.ears = {};
  if (is_among(features.build, {"quills", "shell", "spikes", "wool"})) features.wings = {};
  if (features.build == "quills") features.tail = {};
  if (is_among(features.build, {"mane", "ruff"})) {
    features.collar = features.build;
  } else if (body == Body::quadruped && !is_among(features.build, {"shell", "neck"})) {
    features.collar = traits.word("collar", "- - - bell kerchief beads");
  } else if (body == Body::biped) {
    features.collar = traits.word("collar", "- - - - - - - - - kerchief kerchief beads");
  }
  features.one_eye = is_among(kind.kind, {"imp", "jelly", "spook", "squid", "pebble", "puff", "peeper"}) &&
                     traits.chance("one eye", kind.kind == "peeper" ? 1 : 0.25);
  return features;
}

}  // namespace sprite::detail::seeded
