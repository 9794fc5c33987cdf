#pragma once

#include <span>
#include <string_view>

// Eyes and mouths as they are drawn for each size. `Glyph` explains the letters.

namespace sprite::detail::fonts {

/// Glyphs from small to large. A space ends a row.
using Font = std::span<const std::string_view>;
using Drawn = std::string_view;

/// Dark eyes with a glint. A bead has no iris.
inline constexpr Drawn dark_eyes[] = {
    "b",
    "b b",
    "ob bb bb",
    "ob bb bb bi",
    ".bb. bobb bbbb .bb.",
    ".bb. bobb bbbb biib .bb.",
    ".bb. bobb bobb bbbb biib .bb.",
    ".bbb. boobb boobb bbbbb biiib .bbb.",
    ".bbb. boobb boobb bbbbb bibib biiib .bbb.",
    ".bbbb. boobbb boobbb bbbbbb bibbib biiiib .bbbb.",
    "..bb.. .bbbb. boobbb boobbb bbbbbb bibbob biiiib .bbbb.",
    "..bbb.. .bbbbb. boobbbb boobbbb bbbbbbb bibbbob biibiib .biiib. ..bbb..",
};

/// White eyeballs that look to the right.
inline constexpr Drawn round_eyes[] = {
    "#",
    "# #",
    "o# o#",
    "## o# o#",
    "### o## oii",
    "### o## o## ooo",
    ".oo. oo## oo## .oo.",
    ".oo. oo## oo## ooii .oo.",
    ".ooo. oo##o oo##o ooiio .ooo.",
    ".ooo. ooooo oo##o oo##o ooiio .ooo.",
    ".oooo. oooooo ooo##o ooi##o ooiiio .oooo.",
    ".oooo. oooooo ooo##o oo###o ooi#io ooiiio .oooo.",
    "..ooo.. .ooooo. ooo###o oooo##o oooi#io .ooiii. ..ooo..",
};

inline constexpr Drawn startled_eyes[] = {
    "#",
    "o #",
    "oo o# oo",
    "ooo o#o ooo",
    ".o. ooo o#o .o.",
    ".oo. o##o o##o .oo.",
    ".ooo. ooooo oo#oo ooooo .ooo.",
    ".oooo. oooooo oo##oo oo##oo oooooo .oooo.",
};

// These are chosen by width, and the last of each is widened in the middle.
inline constexpr Drawn shut_eyes[] = {"##", "###", "#..# .##.", "#...# .###."};
inline constexpr Drawn happy_eyes[] = {
    "##", ".#. #.#", ".##. #..#", ".###. #...#", "..##.. .#..#. #....#", "..###.. .#...#. #.....#"};
inline constexpr Drawn hurt_eyes[] = {"##", "#.. .## #..", "##.. ..## ##..", "##... ..##. ....# ..##. ##...",
                                      "##.... ..##.. ....## ..##.. ##...."};
inline constexpr Drawn dead_eyes[] = {"##", "#.# .#. #.#", "#..# .##. .##. #..#",
                                      "#...# .#.#. ..#.. .#.#. #...#"};

inline constexpr Drawn smiles[] = {"--",
                                   "#.# .#.",
                                   "#..# .##.",
                                   "#...# .###.",
                                   "#....# .####.",
                                   "#.....# .#####.",
                                   "#......# .#....#. ..####..",
                                   "#.......# .##...##. ...###...",
                                   "#........# .##....##. ...####...",
                                   "#..........# .##......##. ...######..."};
inline constexpr Drawn cat_smiles[] = {"--",
                                       "-.- .-.",
                                       "#..# .##.",
                                       "#.#.# .#.#.",
                                       "#.##.# .#..#.",
                                       "#..#..# .##.##.",
                                       "#..##..# .##..##.",
                                       "#...#...# .###.###.",
                                       "#...##...# .###..###."};
inline constexpr Drawn fanged_smiles[] = {
    "--",
    "#.# .#.",
    "#..# .##.",
    "#...# .###. .o.o.",
    "#....# .####. .o..o.",
    "#.....# .#####. .o...o.",
    "#......# .######. .o....o.",
    "#.......# .##...##. .#o###o#. ..#...#..",
    "#........# .##....##. .#o####o#. ..#....#..",
    "#...........# .###.....###. .#oo#####oo#. ..#o#...#o#.. ...#.....#..."};
inline constexpr Drawn toothy_smiles[] = {"--",
                                          "### .o.",
                                          "#### .oo.",
                                          "#...# .###. ..o..",
                                          "#....# .####. ..oo..",
                                          "#.....# .#####. ..ooo..",
                                          "#......# .######. ..#oo#.. ...##...",
                                          "#.......# .#######. ...ooo... ...ooo..."};
inline constexpr Drawn open_mouths[] = {"m",
                                        "mm tt",
                                        "mmm mtm",
                                        "mmmm mttm .mm.",
                                        "##### #mmm# #ttt# .###.",
                                        "###### #mmmm# #mttm# .#tt#. ..##..",
                                        "####### #mmmmm# #mmmmm# .#ttt#. ..###.."};
inline constexpr Drawn fanged_mouths[] = {"m",
                                          "mm tt",
                                          "omo mmm",
                                          "ommo mttm .mm.",
                                          "##### #omo# #ttt# .###.",
                                          "###### #ommo# #mttm# .#tt#. ..##..",
                                          "####### #ommmo# #mmmmm# .#ttt#. ..###.."};
inline constexpr Drawn gritted_mouths[] = {"-", "##", "### ooo", "#### #oo# .##.", ".###. #ooo# .###."};
inline constexpr Drawn frowns[] = {"-", "--", ".#. #.#", ".##. #..#", ".###. #...#"};
inline constexpr Drawn round_mouths[] = {"m", "mm mm", ".#. #m# .#.", ".##. #mm# #mm# .##."};
inline constexpr Drawn flat_mouths[] = {"-", "--", "---", "####"};
inline constexpr Drawn wavy_mouths[] = {"-",
                                        "--",
                                        ".#. #.#",
                                        ".#.# #.#.",
                                        ".#.#. #.#.#",
                                        ".#..#. #.##.#",
                                        ".##.##. #..#..#",
                                        ".##..##. #..##..#"};
inline constexpr Drawn shouts[] = {"m",
                                   "mm mm",
                                   "mmm mtm",
                                   ".mm. mmmm mttm",
                                   ".###. #mmm# #ttt# #####",
                                   "..##.. .#mm#. #mmmm# #mttm# ######",
                                   "..###.. .#mmm#. #mmmmm# #mtttm# #######"};

}  // namespace sprite::detail::fonts
