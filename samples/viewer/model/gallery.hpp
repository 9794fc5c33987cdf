#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include <sprite/plan.hpp>

#include "model/cast.hpp"
#include "model/painting.hpp"

namespace sprite::viewer {

/// Every member on a card of its own, playing one clip. Lengths are pixels.
class Gallery {
 public:
  struct Card {
    std::size_t member;
    Rect area;  ///< In the view, after scrolling.
    Rect caption;
    bool has_clip;  ///< If not, it idles.
    Instance figure;
  };

  /// Of every clip that some member has.
  static std::vector<std::string> clip_names(const Cast& cast);

  /// Fits the cards into a view if they can stay large enough, and otherwise lets them run on below it.
  void lay_out(const Cast& cast, int width, int height, double density, double scroll);
  /// Those in view.
  [[nodiscard]] const std::vector<Card>& cards() const { return cards_; }
  [[nodiscard]] double full_height() const { return full_height_; }

  void paint(const Easel& easel, const Color& background) const;
  [[nodiscard]] std::vector<PlanItem> demand() const;

  std::string clip = "walk";
  Facing facing = Facing::right;
  bool turnaround = false;  ///< Turns everyone round and round, starting from `facing`.
  double time = 0;

 private:
  /// What the member covers while it plays `shown`. It is measured once, when its card first comes into view.
  const Rect& extent_in(const Member& member, const Clip& shown);

  [[nodiscard]] std::vector<Facing> facings_shown() const {
    return turnaround ? facings() : std::vector{facing};
  }

  std::pair<std::string, std::vector<Facing>> measured_;  ///< The clip and facings of `extents_`.
  std::map<std::uint64_t, Rect> extents_;                 ///< By look.
  std::vector<Card> cards_;
  double full_height_ = 0;
  Point card_size_;
  std::vector<Decor> backdrops_;
};

}  // namespace sprite::viewer
