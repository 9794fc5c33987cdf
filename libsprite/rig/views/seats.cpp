#include "rig/views/seats.hpp"

#include <map>
#include <numeric>

#include "core/names.hpp"

namespace sprite::detail {
namespace {

class Usher {
 public:
  Usher(std::vector<Part> parts, std::vector<Seat> seats, const EditedParts& edited, const ViewSource& source)
      : parts_(std::move(parts)), seats_(std::move(seats)), edited_(edited), source_(source) {}

  std::vector<Part> seat(std::span<const std::string> stated) {
    for (std::size_t i = 0; i < parts_.size(); ++i) {
      if (const std::size_t host = parts_[i].clip; host != no_part) {
        if (!seats_[i].keeps_layer) {
          seats_[i].layer = seats_[host].layer;
          seats_[i].place = std::max(seats_[i].place, seats_[host].place);
        }
        seats_[i].hidden = seats_[i].hidden || seats_[host].hidden;
      }
      if (!seats_[i].hidden) order_.push_back(i);
    }
    std::ranges::stable_sort(order_, {},
                             [&](std::size_t i) { return std::pair(seats_[i].layer, seats_[i].place); });
    stated.empty() ? apply_edits() : follow(stated);
    keep_behind_their_marks();
    return listed(!stated.empty());
  }

 private:
  using Order = std::vector<std::size_t>;

  void follow(std::span<const std::string> stated) {
    std::map<std::string, std::size_t> ranks;
    for (const std::string& id : stated) ranks.emplace(folded(id), ranks.size());
    std::vector<std::size_t> rank_of;
    rank_of.reserve(edited_.defs.size());
    for (const PartDef& def : edited_.defs) {
      const auto found = ranks.find(folded(def.id));
      rank_of.push_back(found == ranks.end() ? ranks.size() : found->second);
    }
    std::ranges::sort(order_, {}, [&](std::size_t i) { return std::pair(rank_of[parts_[i].source], i); });
  }

  void apply_edits() {
    // In the order of the edits, so that each can refer to those above it.
    std::vector<std::size_t> moving;
    for (std::size_t source = 0; source < edited_.origins.size(); ++source) {
      if (is_placed(edited_.origins[source])) moving.push_back(source);
    }
    std::ranges::sort(moving, {}, [&](std::size_t i) {
      return std::tuple(!edited_.origins[i].borrowed, edited_.origins[i].edit, i);
    });
    for (const std::size_t source : moving) unplaced_[source] = edited_.origins[source].base == no_part;
    for (const std::size_t source : moving) move(source);
  }

  static bool is_placed(const PartOrigin& origin) {
    return origin.edit != nullptr &&
           (origin.base == no_part || !origin.edit->before.empty() || !origin.edit->after.empty());
  }

  /// Whether a part is of this description, or is clipped to one that is.
  [[nodiscard]] bool goes_with(std::size_t index, std::size_t source) const {
    for (; index != no_part; index = parts_[index].clip) {
      if (parts_[index].source == source) return true;
    }
    return false;
  }

  template <class Test>
  [[nodiscard]] std::optional<Order::iterator> after_last(Test test) {
    const auto last = std::find_if(order_.rbegin(), order_.rend(),
                                   [&](std::size_t i) { return !unplaced_[parts_[i].source] && test(i); });
    return last == order_.rend() ? std::nullopt : std::optional(last.base());
  }

  /// A new part with no other place goes over the marks of what it is clipped to, or else over what is on its
  /// joint.
  void move(std::size_t source) {
    const PartEdit& edit = *edited_.origins[source].edit;
    const Order before = order_;
    unplaced_[source] = false;
    Order block;
    std::ranges::copy_if(order_, std::back_inserter(block),
                         [&](std::size_t i) { return goes_with(i, source); });
    if (block.empty()) return;
    std::erase_if(order_, [&](std::size_t i) { return goes_with(i, source); });
    const Part& first = parts_[block.front()];
    const auto called = [&](const std::string& id) {
      return [this, &id](std::size_t i) { return same_name(edited_.defs[parts_[i].source].id, id); };
    };
    std::optional<Order::iterator> place;
    if (!edit.before.empty()) {
      if (const auto found = std::ranges::find_if(order_, called(edit.before)); found != order_.end())
        place = found;
    } else if (!edit.after.empty()) {
      place = after_last(called(edit.after));
    }
    if (!place && edited_.origins[source].base != no_part) {
      order_ = before;
      return;
    }
    if (!place && first.clip != no_part)
      place = after_last([&](std::size_t i) { return goes_with(i, parts_[first.clip].source); });
    if (!place) place = after_last([&](std::size_t i) { return parts_[i].joint == first.joint; });
    order_.insert(place.value_or(order_.end()), block.begin(), block.end());
  }

  /// A part that was put behind what it is clipped to goes just in front of that instead.
  void keep_behind_their_marks() {
    std::vector<Order> waiting(parts_.size());
    std::vector<bool> seated(parts_.size());
    Order fixed;
    for (const std::size_t index : order_) {
      if (const std::size_t host = parts_[index].clip; host != no_part && !seated[host]) {
        waiting[host].push_back(index);
        continue;
      }
      std::size_t next = fixed.size();
      for (fixed.push_back(index); next < fixed.size(); ++next) {
        seated[fixed[next]] = true;
        const Order marks = std::move(waiting[fixed[next]]);
        fixed.insert(fixed.end(), marks.begin(), marks.end());
      }
    }
    order_ = std::move(fixed);
  }

  /// Whether the view's description says if a part merges.
  [[nodiscard]] bool states_merging(const Part& part) const {
    const PartOrigin& origin = edited_.origins[part.source];
    return is_placed(origin) ||
           (origin.edit != nullptr && origin.edit->part.merge != source_.parts[origin.base].merge);
  }

  std::vector<Part> listed(bool all_stated) {
    std::vector<std::size_t> position(parts_.size(), no_part);
    std::vector<Part> list;
    list.reserve(order_.size());
    std::size_t last_group = no_part;
    bool last_stated = false;
    for (const std::size_t index : order_) {
      position[index] = list.size();
      Part& part = list.emplace_back(std::move(parts_[index]));
      if (part.clip != no_part) {
        part.clip = position[part.clip];
        part.behind = list[part.clip].behind;
        continue;
      }
      const bool stated = all_stated || states_merging(part);
      const std::size_t group = part.face == Part::Face::none ? seats_[index].group : no_part;
      if (!stated) part.merge = (group != no_part && group == last_group) || (part.merge && last_stated);
      last_group = group;
      last_stated = stated;
    }
    return list;
  }

  std::vector<Part> parts_;
  std::vector<Seat> seats_;
  const EditedParts& edited_;
  const ViewSource& source_;
  Order order_;
  std::vector<bool> unplaced_ = std::vector<bool>(edited_.defs.size());  ///< New parts that wait at the end.
};

}  // namespace

std::vector<Part> seat_parts(std::vector<Part> parts, std::vector<Seat> seats, const EditedParts& edited,
                             const ViewSource& source, const ViewDef* view) {
  return Usher(std::move(parts), std::move(seats), edited, source)
      .seat(view == nullptr ? std::span<const std::string>() : view->order);
}

std::vector<std::size_t> ink_groups(const std::vector<Part>& parts) {
  std::vector<std::size_t> groups(parts.size());
  for (std::size_t i = 0; i < parts.size(); ++i)
    groups[i] = i > 0 && (parts[i].merge || parts[i].clip != no_part) ? groups[i - 1] : i;
  return groups;
}

}  // namespace sprite::detail
