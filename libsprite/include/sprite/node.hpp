#pragma once

#include <memory>
#include <optional>
#include <vector>

#include <sprite/api.hpp>
#include <sprite/decor.hpp>
#include <sprite/definition.hpp>
#include <sprite/draw.hpp>
#include <sprite/instance.hpp>
#include <sprite/label.hpp>

namespace sprite {

class Particles;

namespace detail {
struct NodeData;
}

/// A node of a `Scene`: a placement within its parent, something to show there, and children.
///
/// This is a handle: copies refer to the same node, which lives while it has a handle or a parent. Setting
/// what is already set repaints nothing, so a game may set everything in every frame.
class SPRITE_API Node {
 public:
  /// A new, empty node, in no scene until it is attached.
  Node();
  explicit Node(std::shared_ptr<detail::NodeData> data) : data_(std::move(data)) {}

  /// Adds a child that shows anything that `set` takes, and returns it.
  template <class Content>
  Node add(const Content& content) {
    return attach(Node().set(content));
  }
  template <class Content>
  Node add(const Content& content, const Placement& placement) {
    return add(content).place(placement);
  }
  Node add_group(const Placement& placement = {}) { return attach(Node().place(placement)); }
  /// Moves a node here, from wherever it was, and returns it. Throws `Error` for a scene's layer, for a node
  /// that this one lies within, and past `limits::scene_depth`.
  Node attach(const Node& child);
  /// Takes this node and all below it out of the tree. It can be attached again.
  void remove();
  void remove_children();

  /// A character. The instance's placement becomes the node's.
  Node& set(const Instance& character);
  /// An image.
  Node& set(const Frame& image);
  /// A drawing that is baked once, and then moved as an image.
  Node& set(const Decor& decor);
  Node& set(const Label& label);
  /// A vector painter, which must stay within its bounds. It is run again, and so stays sharp, whenever the
  /// node moves or `redraw` is called. It must not change the scene.
  Node& set(const Picture& painter);
  /// The particles as they are now.
  Node& set(const Particles& particles);
  /// Shows nothing of its own.
  Node& unset();
  /// Changes the time of the character that it shows, if any.
  Node& set_time(double t);
  /// Tells a painter's node that it would now paint something else.
  Node& redraw();

  /// Children follow the position, scale, flip, stretch, rotation and alpha. With `snap`, they move as one.
  /// A left facing mirrors them as `flip` does, but each character has a facing of its own.
  Node& place(const Placement& placement);
  Node& move_to(Point position);
  Node& set_facing(Facing facing);
  /// Siblings are painted by rising z, then in the order added. Those below 0 go behind their parent.
  Node& set_z(double z);
  Node& set_visible(bool visible);
  /// Whether hit tests can find it and what is below it.
  Node& set_pickable(bool pickable);
  /// For a child of the world layer: how much the camera's scrolling moves it. 1 is usual, and 0 stays put.
  Node& set_parallax(double factor);
  /// Keeps it and all below it as one bitmap, which moves and fades as a whole, and is painted again when
  /// something in it changes. One that would pass `limits::stage_pixels` is left as it was.
  Node& set_flattened(bool flattened);

  [[nodiscard]] const Placement& placement() const;
  [[nodiscard]] double z() const;
  [[nodiscard]] bool visible() const;
  [[nodiscard]] std::optional<Node> parent() const;
  /// Back to front.
  [[nodiscard]] std::vector<Node> children() const;

  [[nodiscard]] detail::NodeData& data() const { return *data_; }
  friend bool operator==(const Node&, const Node&) = default;

 private:
  std::shared_ptr<detail::NodeData> data_;
};

}  // namespace sprite
