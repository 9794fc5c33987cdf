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
    {"prowler", "tufted round mochi", "pointed pointed tall round", "- - - tuft", "button",
         "stripes blaze patch cheeks", "whip ringed tufted", "- - - - - feather", "stripes spots saddle", "- - - mane"},
    {"vixen", "wedge wedge tufted", "tall tall pointed", "- - tuft flame", "button snout",
         "cheeks cheeks bandit", "brush brush ringed", "-", "- saddle", "- ruff"},
    {"hound", "round boxy mochi", "floppy floppy folded", "- - tuft", "snout",
         "patch blaze brows", "whip brush stub", "-", "spots saddle -", "- - ruff"},
    {"bruin", "round boxy mochi fluffy", "round", "- - sprout tuft nubs", "snout",
         "- patch bandit heart brows", "puff stub ringed", "- - - - bee", "- saddle", "-"},
    {"hopper", "mochi round fluffy", "long long lop", "- - - antlers", "buck button",
         "- blaze patch cheeks", "puff", "-", "- spots", "- - ruff"},
    {"nibbler", "mochi egg fluffy", "saucer saucer round", "- - tuft", "buck button",
         "cheeks heart blaze cap", "plume paddle cord", "-", "- stripes saddle", "- - quills"},
    {"grazer", "egg round boxy", "leaf", "antlers bull ram spike nubs", "snout cow",
         "- blaze patch freckles", "stub tufted puff", "- - - - feather", "spots dapples -", "- wool neck"},
    {"rooter", "mochi round boxy", "folded leaf pointed", "- tuft mohawk", "pig tusks",
         "- patch cap", "curl", "- - - feather", "spots - stripes", "- - quills"},
    {"drake", "snouted", "- fin", "swept swept nubs bull", "nostrils",
         "jaw freckles", "lizard spade", "bat bat -", "stripes dapples -", "- spikes"},
    {"saur", "snouted snouted boxy", "-", "mohawk frill spike", "nostrils",
         "jaw freckles stripes", "lizard club", "-", "stripes spots dapples", "spikes plates shell neck"},
    {"newt", "mochi round", "gills gills fin", "- - lantern", "wide",
         "freckles jaw -", "fish lizard", "-", "spots dapples", "- - shell"},
    {"imp", "round boxy egg wedge", "elf elf fin", "bull nubs ram flame", "fangs",
         "- heart cap", "spade", "bat -", "- stripes", "- ruff spikes"},
    {"sprig", "onion round egg", "- - leaf elf", "sprout leaves flower toadstool", "plain",
         "freckles heart -", "- leaf", "-", "- dapples", "-"},
    {"trumpeter", "round egg", "fan", "- tuft sprout", "trunk",
         "- freckles", "tufted stub", "-", "- dapples saddle", "-"},
});

constexpr auto crawlers = std::to_array<Features>({
    {"beetle", "round boxy mochi", "feelers feelers curled", "- - pincer", "plain fangs wide",
         "- heart cap", "-", "-", "spots dapples stripes", "dome"},
    {"stag", "boxy round", "-", "pincer antlers bull", "fangs plain",
         "- jaw cap", "-", "-", "- stripes dapples", "dome"},
    {"hornet", "round egg mochi", "feelers curled plumes", "-", "plain fangs",
         "- heart", "-", "bee bee -", "bands", "drop"},
    {"grub", "round mochi onion", "feelers - curled", "- sprout nubs", "plain buck wide",
         "- freckles heart", "- leaf", "-", "-", "segments"},
    {"spinner", "round fluffy tufted", "- pointed round", "- tuft nubs", "fangs",
         "- brows bandit", "-", "-", "bands spots dapples", "ball"},
    {"hermit", "round mochi boxy", "feelers - fin", "-", "wide plain",
         "- freckles jaw", "-", "-", "-", "spiral cone"},
    {"stinger", "boxy wedge mochi", "- fin", "nubs swept mohawk", "fangs wide",
         "jaw stripes", "sting", "-", "bands stripes", "low"},
});

constexpr auto flyers = std::to_array<Features>({
    {"finch", "round egg", "-", "tuft comb crest", "beak",
         "cheeks cap bandit -", "fan streamers", "feather", "- speckles", "ball perched"},
    {"dabbler", "round egg mochi", "-", "tuft crest -", "bill beak",
         "- cap heart", "fan", "feather", "-", "perched perched ball"},
    {"hooter", "boxy round fluffy", "tufts", "-", "beak",
         "heart", "fan", "feather", "speckles", "ball egg"},
    {"flitter", "tufted round fluffy", "tall pointed saucer", "- tuft", "fangs button",
         "- heart cheeks", "- spade", "bat", "-", "ball perched egg"},
    {"moth", "round fluffy mochi", "plumes curled feelers", "-", "plain",
         "- heart", "-", "butterfly", "bands", "perched"},
    {"bumbler", "round mochi", "feelers curled", "-", "plain wide",
         "-", "barb", "bee", "bands", "perched ball"},
    {"wyvern", "snouted", "- fin", "swept nubs mohawk", "nostrils",
         "jaw freckles", "lizard spade", "bat", "-", "perched"},
    {"cherub", "round mochi", "long leaf round folded", "- spike sprout", "button pig buck",
         "- blaze patch", "puff curl tufted", "feather butterfly", "-", "ball egg"},
});

constexpr auto blobs = std::to_array<Features>({
    {"jelly", "-", "- - feelers round", "curl lantern nubs", "plain wide fangs",
         "shine", "-", "-", "-", "puddle cube drop"},
    {"dumpling", "-", "pointed long round lop tall floppy", "- - tuft", "button buck snout",
         "stripes blaze patch cheeks", "puff brush ringed", "-", "-", "bun pear cube"},
    {"spook", "-", "- - pointed elf", "flame curl bull", "fangs plain",
         "- shine bandit", "-", "- - bat", "-", "sheet"},
    {"bulb", "-", "-", "sprout leaves flower", "plain buck",
         "freckles heart -", "-", "-", "-", "drop bun pear tall"},
    {"shroom", "-", "-", "toadstool", "plain wide",
         "freckles -", "-", "-", "-", "tall pear"},
    {"squid", "-", "- fin gills", "- lantern tuft", "plain wide",
         "freckles shine", "-", "-", "-", "tentacles"},
    {"puff", "-", "- leaf round", "bull ram antlers spike", "fangs plain wide",
         "heart", "- puff", "- - feather", "-", "cloud burr"},
    {"chick", "-", "- - tufts", "comb crest tuft", "beak bill",
         "heart cap -", "fan", "-", "-", "pear bun tall"},
    {"pup", "-", "- fin", "- spike tuft", "snout tusks wide",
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
  return {.kind = kind.kind,
          .head = traits.word("head", kind.head),
          .ears = traits.word("ears", kind.ears),
          .crown = traits.word("crown", kind.crown),
          .muzzle = traits.word("muzzle", kind.muzzle),
          .mask = traits.word("mask", kind.mask),
          .tail = traits.word("tail", kind.tail),
          .wings = traits.word("wings", kind.wings),
          .pattern = traits.word("pattern", kind.pattern),
          .build = traits.word("build", kind.build)};
}

}  // namespace sprite::detail::seeded
