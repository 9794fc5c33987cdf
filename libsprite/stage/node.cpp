#include <sprite/node.hpp>

#include <fmt/format.h>

#include <sprite/limits.hpp>
#include <sprite/particles.hpp>

#include "raster/scratch.hpp"
#include "stage/node_data.hpp"

namespace sprite {

using detail::NodeData;

NodeData::~NodeData() {
  each_child(*this, [](NodeData& child) { child.parent = nullptr; });
}

void NodeData::touch() {
  changed = true;
  for (NodeData* above = parent; above != nullptr && !above->changed_below; above = above->parent) {
    above->changed_below = true;
  }
}

void NodeData::close_gaps() {
  if (std::exchange(gaps, 0) > 0) std::erase(children, nullptr);
  for (std::size_t i = 0; i < children.size(); ++i) children[i]->slot = i;
}

void NodeData::sort_children() {
  if (gaps > 0) close_gaps();
  if (!std::exchange(unsorted, false)) return;
  // Those that have not changed are still in order, so a scene sorted by y pays only for what moves.
  const auto rank = [](const auto& child) { return std::pair(child->z, child->arrival); };
  detail::ScratchVector<std::shared_ptr<NodeData>> moved;
  auto kept = children.begin();
  for (auto& child : children) {
    if (child->changed) {
      moved.push_back(std::move(child));
    } else {
      kept++->swap(child);
    }
  }
  std::ranges::sort(moved, {}, rank);
  for (auto place = children.end(); !moved.empty(); moved.pop_back()) {
    while (kept != children.begin() && rank(kept[-1]) > rank(moved.back())) *--place = std::move(*--kept);
    *--place = std::move(moved.back());
  }
  close_gaps();
}

void NodeData::forget() {
  if (!std::exchange(shown, false)) return;
  box = solid = {};
  items.clear();
  vacated.clear();
  art.frame.reset();
  bitmap.reset();
  each_child(*this, [](NodeData& child) { child.forget(); });
}

namespace {

int height_of(const NodeData& node) {
  int below = 0;
  each_child(node, [&](const NodeData& child) { below = std::max(below, height_of(child)); });
  return below + 1;
}

/// All of leaving but the removal from the parent's list.
void leave(NodeData& node) {
  NodeData& parent = *std::exchange(node.parent, nullptr);
  detail::each_box(node, [&](const PixelRect& box) { parent.vacated.push_back(box); });
  node.forget();
  parent.touch();
}

template <class Content>
void replace(NodeData& node, const Content& content) {
  node.content = content;
  node.art = {};
  node.touch();
}

template <class Value>
void change(NodeData& node, Value& field, Value value) {
  if (std::exchange(field, value) != value) node.touch();
}

}  // namespace

Node::Node() : data_(std::make_shared<NodeData>()) {}

Node Node::attach(const Node& child) {
  NodeData& node = child.data();
  if (node.layer) throw Error("a scene's layer cannot be attached to a node");
  int depth = height_of(node);
  for (const NodeData* above = data_.get(); above != nullptr; above = above->parent, ++depth) {
    if (above == &node) throw Error("a node cannot be attached to itself or to one below it");
  }
  if (depth > limits::scene_depth) {
    throw Error(fmt::format("a scene's tree can be at most {} nodes deep", limits::scene_depth));
  }
  Node attached = child;
  attached.remove();
  node.forget();
  auto& siblings = data_->children;
  data_->unsorted = data_->unsorted || (!siblings.empty() && siblings.back()->z > node.z);
  node.slot = siblings.size();
  siblings.push_back(child.data_);
  node.parent = data_.get();
  node.arrival = data_->arrivals++;
  node.touch();
  return attached;
}

void Node::remove() {
  NodeData* const parent = data_->parent;
  if (parent == nullptr) return;
  leave(*data_);
  auto& siblings = parent->children;
  siblings[data_->slot] = nullptr;
  ++parent->gaps;
  // The last is never a gap, since `attach` compares with it.
  for (; !siblings.empty() && !siblings.back(); --parent->gaps) siblings.pop_back();
  if (2 * parent->gaps > siblings.size()) parent->close_gaps();
}

void Node::remove_children() {
  each_child(*data_, leave);
  data_->children.clear();
  data_->gaps = 0;
}

Node& Node::set(const Instance& character) {
  replace(*data_, character);
  return place(character.placement);
}

Node& Node::set(const Frame& image) {
  replace(*data_, image);
  return *this;
}

Node& Node::set(const Decor& decor) {
  const auto* shown = std::get_if<Decor>(&data_->content);
  if (shown == nullptr || *shown != decor) replace(*data_, decor);
  return *this;
}

Node& Node::set(const Label& label) {
  // Making a decor allocates, which a label that stays the same is spared.
  const auto* shown = std::get_if<Decor>(&data_->content);
  const bool same = shown != nullptr && shown->label() != nullptr && *shown->label() == label;
  return same ? *this : set(Decor(label));
}

Node& Node::set(const Picture& painter) {
  replace(*data_, painter);
  return *this;
}

Node& Node::set(const Particles& particles) {
  using Specks = std::vector<detail::Speck>;
  if (!std::holds_alternative<Specks>(data_->content)) replace(*data_, Specks());
  auto& specks = std::get<Specks>(data_->content);
  specks.clear();
  for (std::size_t i = 0; i < particles.size(); ++i) {
    specks.push_back({particles.art(i), particles.placement(i)});
  }
  data_->touch();
  return *this;
}

Node& Node::unset() {
  replace(*data_, std::monostate());
  return *this;
}

Node& Node::set_time(double t) {
  if (auto* character = std::get_if<Instance>(&data_->content)) change(*data_, character->t, t);
  return *this;
}

Node& Node::redraw() {
  data_->art = {};
  data_->touch();
  return *this;
}

Node& Node::place(const Placement& placement) {
  data_->placement = placement;
  data_->touch();
  return *this;
}

Node& Node::move_to(Point position) {
  change(*data_, data_->placement.x, position.x);
  change(*data_, data_->placement.y, position.y);
  return *this;
}

Node& Node::set_facing(Facing facing) {
  change(*data_, data_->placement.facing, facing);
  return *this;
}

Node& Node::set_z(double z) {
  if (std::isnan(z) || z == data_->z) return *this;
  change(*data_, data_->z, z);
  data_->restacked = true;
  if (data_->parent != nullptr) data_->parent->unsorted = true;
  return *this;
}

Node& Node::set_visible(bool visible) {
  change(*data_, data_->visible, visible);
  return *this;
}

Node& Node::set_pickable(bool pickable) {
  data_->pickable = pickable;
  return *this;
}

Node& Node::set_parallax(double factor) {
  change(*data_, data_->parallax, factor);
  return *this;
}

Node& Node::set_flattened(bool flattened) {
  if (!flattened) data_->unflattenable_at = 0;
  change(*data_, data_->flattened, flattened);
  return *this;
}

const Placement& Node::placement() const { return data_->placement; }
double Node::z() const { return data_->z; }
bool Node::visible() const { return data_->visible; }

std::optional<Node> Node::parent() const {
  if (data_->parent == nullptr) return std::nullopt;
  return Node(data_->parent->shared_from_this());
}

std::vector<Node> Node::children() const {
  data_->sort_children();
  return {data_->children.begin(), data_->children.end()};
}

}  // namespace sprite
