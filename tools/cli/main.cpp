#include "commands.hpp"

int main(int argc, char** argv) {
  using namespace sprite::cli;
  Command program(
      "sprite", "Draws and exports animated characters. A CHARACTER is a built-in name or a character file.",
      "  sprite list\n"
      "  sprite sheet cat -o out\n"
      "  sprite frame cat --clip run --scale 4 --wear scarf -o cat.png\n"
      "  sprite sheet --help");
  add_list(program);
  add_sheet(program);
  add_anim(program);
  add_frame(program);
  add_gallery(program);
  add_new(program);
  add_check(program);
  add_plan(program);
  return program.run(argc, argv);
}
