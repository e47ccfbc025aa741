// Knight Jump: Kattis knightjump.
#include "judge/grid.hpp"

namespace tiaoma::judge {
namespace {

constexpr GridStyle jump_map{.start = 'K', .cell = "part.jump-cell", .size = "part.one-side"};

void read_knight_jump(Reader& in) {
  in.begin_case();
  in.square_size();
  read_grid(in, jump_map);
}

void write_knight_jump(const Input& input, Writer& out) {
  const Case& question = input.cases.front();
  out.number(question.size.rows).end_line();
  write_grid(question, jump_map, out);
}

}  // namespace

extern const Format knight_jump{
    .name = "knight-jump",
    .piece = "knight",
    .sample = "4\n....\n....\n....\n...K\n",
    .mistakes = "lands-on-obstacle bounds-wide bounds-narrow missing-move counts-points wrong-word",
    .tests = {.sizing = Sizing::square, .max_side = 100, .max_obstacles = 4000, .corner_goal = true},
    .read = read_knight_jump,
    .write = write_knight_jump,
};

}  // namespace tiaoma::judge
