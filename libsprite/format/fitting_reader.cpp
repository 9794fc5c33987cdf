#include "format/fitting_reader.hpp"

namespace sprite::detail {
namespace {

Drive read_drive(const Field& field) {
  Drive drive;
  for (const Field& entry : field.entries()) entry.read(drive[entry.key()]);
  return drive;
}

JointDef read_joint(const Field& field) {
  JointDef joint{.name = field.name()};
  if (field.is(Value::Kind::list)) {
    field.read(joint.at.emplace());
    return joint;
  }
  Table table(field);
  table["at"].read(joint.at);
  table["parent"].read(joint.parent);
  table["tip"].read(joint.tip);
  table["follow"].read(joint.follow);
  table["bend"].read(joint.bend);
  table["hard"].read(joint.hard);
  table["hand"].read(joint.hand);
  table["hang"].read(joint.hang);
  table["scale"].read(joint.scale);
  if (const Field turn = table["turn"]) joint.turn = read_drive(turn);
  joint.move_x = read_drive(table["move_x"]);
  joint.move_y = read_drive(table["move_y"]);
  joint.scale_x = read_drive(table["scale_x"]);
  joint.scale_y = read_drive(table["scale_y"]);
  table.finish();
  return joint;
}

SocketDef read_socket(const Field& field) {
  SocketDef socket{.name = field.name()};
  Table table(field);
  table["joint"].read(socket.joint);
  table["at"].read(socket.at);
  table["rotate"].read_degrees(socket.angle);
  if (Point scale; table["scale"].read_size(scale)) socket.scale = scale;
  table["before"].read(socket.before);
  table.finish();
  return socket;
}

BoxDef read_box(const Field& field) {
  BoxDef box{.name = field.name(), .rect = {0, 0, 1, 1}};
  Table table(field);
  table["joint"].read(box.joint);
  table.required("rect").read(box.rect);
  table["strike"].read(box.strike);
  table.finish();
  return box;
}

}  // namespace

ColorTable read_colors(const Field& field) {
  ColorTable colors;
  for (const Field& entry : field.entries()) entry.read(colors[entry.key()] = "black");
  return colors;
}

Gait read_gait(const Field& field) {
  Gait gait;
  Table table(field);
  table["pace"].read(gait.pace);
  table["stride"].read(gait.stride);
  table["lift"].read(gait.lift);
  table["bounce"].read(gait.bounce);
  table["swing"].read(gait.swing);
  table["lean"].read(gait.lean);
  table["crouch"].read(gait.crouch);
  table["hover"].read(gait.hover);
  table["limp"].read(gait.limp);
  table["slither"].read(gait.slither);
  table.finish();
  return gait;
}

std::vector<JointDef> read_joints(const Field& field) { return read_each(field, read_joint); }
std::vector<SocketDef> read_sockets(const Field& field) { return read_each(field, read_socket); }
std::vector<BoxDef> read_boxes(const Field& field) { return read_each(field, read_box); }

}  // namespace sprite::detail
