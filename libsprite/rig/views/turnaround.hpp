#pragma once

#include <array>
#include <atomic>
#include <functional>
#include <memory>
#include <mutex>

#include "rig/views/edits.hpp"

namespace sprite::detail {

/// A character or an accessory as it is seen from one side. Its joints, sockets and boxes have the same
/// positions in their lists in every view.
struct View {
  Figure figure;
  std::vector<Socket> sockets{};
  std::vector<HitBox> boxes{};
};

/// The five views of a figure. The side is described; each of the others is made when it is first asked for,
/// on any thread, and then stays.
class Turnaround {
 public:
  /// Adds to the source what was not read at first. It is called once, before another view is made.
  using Completion = std::function<void(ViewSource&, const View& side)>;

  /// `side` was built from `source`. Both must have been validated before another view is asked for.
  Turnaround(View side, ViewSource source, Completion complete = {});

  [[nodiscard]] const View& side() const { return side_; }
  /// The view that a facing shows.
  [[nodiscard]] const View& operator[](Facing facing) const;

  template <class Visit>
  void visit_source(Visit visit) const {
    const std::scoped_lock lock(mutex_);
    visit(source_);
  }

  /// Calls `visit` for each view that exists so far.
  template <class Visit>
  void for_each_made(Visit visit) const {
    visit(side_);
    for (const Slot& slot : others_) {
      if (const View* view = slot.ready.load(std::memory_order_acquire)) visit(*view);
    }
  }

 private:
  struct Slot {
    std::atomic<const View*> ready{};
    std::unique_ptr<const View> view;
  };

  [[nodiscard]] View derive(Facing view) const;

  View side_;
  mutable ViewSource source_;
  mutable Completion complete_;
  mutable std::mutex mutex_;
  mutable std::array<Slot, 8> others_;  ///< By facing.
};

}  // namespace sprite::detail
