#include "rig/views/edits.hpp"

#include <fmt/format.h>

#include <map>
#include <set>
#include <utility>

#include <sprite/limits.hpp>

#include "core/names.hpp"
#include "rig/part_checks.hpp"

namespace sprite::detail {
namespace {

constexpr double most_edit_scale = 16;

/// By folded id.
std::map<std::string, std::size_t> positions_of(const std::vector<PartDef>& parts) {
  std::map<std::string, std::size_t> positions;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (!parts[i].id.empty()) positions.emplace(folded(parts[i].id), i);
  }
  return positions;
}

class ViewChecker {
 public:
  ViewChecker(const ViewSource& source, const ViewDef& view, const Figure& side, const ColorTable& colors)
      : view_(view), skeleton_(side.skeleton), checker_(side.skeleton, colors) {
    for (const auto& [id, position] : positions_of(source.parts)) ids_.insert(id);
    if (const ViewDef* lender = view.facing == Facing::up_right ? source.find(Facing::up) : nullptr) {
      for (const PartEdit& edit : lender->parts) ids_.insert(folded(edit.part.id));
    }
    ids_.erase("");
  }

  void check_parts(const Report& report) {
    if (view_.parts.size() > limits::parts)
      return report.add(fmt::format("there can be at most {} parts", limits::parts));
    std::set<std::string> edited;
    for (std::size_t i = 0; i < view_.parts.size(); ++i) {
      const PartEdit& edit = view_.parts[i];
      const std::string id = folded(edit.part.id);
      if (!id.empty() && report[i]["id"].is_name(edit.part.id) && !edited.insert(id).second)
        report[i]["id"].add(fmt::format("two parts have the id '{}'", edit.part.id));
      check_part(edit, report[i]);
      if (!id.empty()) ids_.insert(id);
    }
    for (std::size_t i = 0; i < view_.parts.size(); ++i)
      check_id(view_.parts[i].part.under, report[i]["under"]);
  }

  void check_id(const std::string& id, const Report& report) const {
    if (!id.empty() && !ids_.contains(folded(id)))
      report.add(unknown_name("part id", id, {ids_.begin(), ids_.end()}));
  }

 private:
  void check_part(const PartEdit& edit, const Report& report) {
    const PartDef& part = edit.part;
    const bool drawn = part.shape.index() != 0;
    if (edit.remove && part.id.empty())
      return report["remove"].add("'remove' needs the 'id' of the part to take away");
    if (edit.remove || !drawn) check_id(part.id, report["id"]);
    if (edit.remove) return;
    if (drawn || part.id.empty()) checker_.check_shape(part, report);
    (void)checker_.check_style(part, report);
    (void)skeleton_.find(part.joint, report["joint"]);
    check_id(part.clip, report["clip"]);
    if (!part.id.empty() && same_name(part.clip, part.id))
      report["clip"].add("a part cannot be clipped to itself");
    check_id(edit.before, report["before"]);
    check_id(edit.after, report["after"]);
    if (!edit.before.empty() && !edit.after.empty())
      report["after"].add("give 'before' or 'after', not both");
    report["move"].within(edit.move);
    if (report["scale"].within(std::abs(edit.scale.x), 1 / most_edit_scale, most_edit_scale))
      report["scale"].within(std::abs(edit.scale.y), 1 / most_edit_scale, most_edit_scale);
  }

  const ViewDef& view_;
  const Skeleton& skeleton_;
  PartChecker checker_;
  std::set<std::string> ids_;
};

void check_joints(const ViewSource& source, const ViewDef& view, const Skeleton& skeleton,
                  const Report& report) {
  for (const JointDef& def : view.joints) {
    Joint joint = skeleton.joints[skeleton.find(def.name, report[def.name])];
    change_joint(joint, def, source.channels, report[def.name]);
    if (!def.parent.empty()) report[def.name]["parent"].add("a joint hangs on the same parent in every view");
  }
}

template <class Fitting, class Def>
void check_known(const char* kind, const std::vector<Fitting>& fittings, const std::vector<Def>& defs,
                 const Report& report) {
  std::vector<std::string> names;
  names.reserve(fittings.size());
  for (const Fitting& fitting : fittings) names.push_back(folded(fitting.name));
  for (const Def& def : defs) {
    if (std::ranges::count(names, folded(def.name)) == 0)
      report[kind][def.name].add(unknown_name(kind, def.name, names));
  }
}

/// Moves each part that is clipped to a later one to the end, until none is. Parts in a circle stay.
void put_hosts_first(EditedParts& edited) {
  const std::map<std::string, std::size_t> positions = positions_of(edited.defs);
  constexpr int deepest = 17;
  std::vector<std::pair<int, std::size_t>> order;
  for (std::size_t i = 0; i < edited.defs.size(); ++i) {
    int late = 0;
    std::size_t at = i;
    for (int depth = 0; depth < deepest; ++depth) {
      const auto host = positions.find(folded(edited.defs[at].clip));
      if (host == positions.end()) break;
      late += host->second > at ? 1 : 0;
      at = host->second;
    }
    order.emplace_back(late, i);
  }
  if (std::ranges::is_sorted(order)) return;
  std::ranges::sort(order);
  EditedParts sorted;
  for (const auto& [late, i] : order) {
    sorted.defs.push_back(std::move(edited.defs[i]));
    sorted.origins.push_back(edited.origins[i]);
  }
  edited = std::move(sorted);
}

}  // namespace

const ViewDef* ViewSource::find(Facing view) const {
  const auto found = std::ranges::find(views, view, &ViewDef::facing);
  return found == views.end() ? nullptr : &*found;
}

void check_views(const ViewSource& source, const Figure& side, const std::vector<Socket>& sockets,
                 const std::vector<HitBox>& boxes, const ColorTable& colors, const Report& report) {
  for (const ViewDef& view : source.views) {
    const Report at = report[std::string(facing_name(view.facing))];
    if (view_of(view.facing) != view.facing || view.facing == Facing::right) {
      at.add(view.facing == Facing::right
                 ? "the rest of the file is the view 'right'"
                 : fmt::format("this is the mirror image of '{}'; describe that instead",
                               facing_name(view_of(view.facing))));
      continue;
    }
    if (source.find(view.facing) != &view) at.add("this view is described twice");
    ViewChecker checker(source, view, side, colors);
    checker.check_parts(at["part"]);
    check_joints(source, view, side.skeleton, at["joint"]);
    check_known("socket", sockets, view.sockets, at);
    check_known("box", boxes, view.boxes, at);
    std::vector<Socket> changed_sockets = sockets;
    change_sockets(changed_sockets, side.skeleton, view.sockets, at);
    for (const SocketDef& socket : view.sockets)
      checker.check_id(socket.before, at["socket"][socket.name]["before"]);
    std::vector<HitBox> changed_boxes = boxes;
    change_boxes(changed_boxes, side.skeleton, view.boxes, at);
  }
}

Facing neighbour_of(Facing view) {
  if (view == Facing::down) return Facing::down_right;
  if (view == Facing::up) return Facing::up_right;
  return view == Facing::up_right ? Facing::up : Facing::right;
}

EditedParts edit_parts(const ViewSource& source, Facing view, const std::function<bool(std::size_t)>& lends) {
  EditedParts edited{source.parts, std::vector<PartOrigin>(source.parts.size())};
  for (std::size_t i = 0; i < edited.origins.size(); ++i) edited.origins[i].base = i;
  std::map<std::string, std::size_t> positions = positions_of(source.parts);
  const auto apply = [&](const PartEdit& edit, bool borrowed) {
    const auto [found, is_new] = edit.part.id.empty()
                                     ? std::pair{positions.end(), true}
                                     : positions.try_emplace(folded(edit.part.id), edited.defs.size());
    const std::size_t index = is_new ? edited.defs.size() : found->second;
    if (is_new) {
      edited.defs.emplace_back();
      edited.origins.emplace_back();
    }
    PartOrigin& origin = edited.origins[index];
    PartDef& def = edited.defs[index];
    const PartDef before = std::exchange(def, edit.part);
    if (edit.part.shape.index() != 0) {
      origin = {origin.base, &edit, true, borrowed};
      return;
    }
    // It keeps the drawing that it had: the side's, or the one that it has borrowed.
    def.shape = before.shape;
    if (origin.drawn)
      std::tie(def.joint, def.clip, def.mirror, def.stroke, def.angle) =
          std::tie(before.joint, before.clip, before.mirror, before.stroke, before.angle);
    origin = {origin.base, &edit, origin.drawn, origin.drawn ? origin.borrowed : borrowed};
  };

  if (const ViewDef* lender = source.find(neighbour_of(view))) {
    for (const PartEdit& edit : lender->parts) {
      auto known = positions.find(folded(edit.part.id));
      if (known == positions.end()) known = positions.find(folded(edit.part.clip));
      const std::size_t base = known == positions.end() ? no_part : edited.origins[known->second].base;
      const bool suits = view == Facing::up_right && lends(base);
      if (suits || std::holds_alternative<Picture>(edit.part.shape)) apply(edit, true);
    }
  }
  if (const ViewDef* own = source.find(view)) {
    for (const PartEdit& edit : own->parts) apply(edit, false);
  }

  EditedParts kept;
  for (std::size_t i = 0; i < edited.defs.size(); ++i) {
    if ((edited.origins[i].edit != nullptr && edited.origins[i].edit->remove) ||
        edited.defs[i].shape.index() == 0)
      continue;
    kept.defs.push_back(std::move(edited.defs[i]));
    kept.origins.push_back(edited.origins[i]);
  }
  put_hosts_first(kept);
  return kept;
}

}  // namespace sprite::detail
