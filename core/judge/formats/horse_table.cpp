// 晴问 327: the hobbled horse's distance to every point.
#include "judge/reader.hpp"
#include "judge/writer.hpp"

namespace tiaoma::judge {
namespace {

void read_horse_table(Reader& in) {
  in.begin_case();
  in.size();
  in.start();
  in.obstacles();
}

void write_horse_table(const Input& input, Writer& out) {
  const Case& question = input.cases.front();
  out.size(question.size).point(question.start).end_line();
  out.obstacles(question);
}

}  // namespace

extern const Format horse_table{
    .name = "horse-table",
    .piece = "horse",
    .question = Question::table,
    .sample = "3 3 2 1\n1\n1 2\n",
    .mistakes =
        "no-leg reversed floor-leg lands-on-obstacle swapped-size bounds-wide bounds-narrow "
        "missing-move counts-points wrong-word",
    .tests = {.min_side = 2, .max_side = 100, .min_obstacles = 1, .max_obstacles = 10},
    .read = read_horse_table,
    .write = write_horse_table,
};

}  // namespace tiaoma::judge
