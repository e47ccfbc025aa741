// OpenJudge 7206: the hobbled horse's one shortest route, or how many there are.
#include "judge/reader.hpp"
#include "judge/writer.hpp"

namespace tiaoma::judge {
namespace {

constexpr int route_side = 11;

void read_horse_route(Reader& in) {
  in.begin_case();
  in.set_size({route_side, route_side});
  in.start();
  in.line().goal();
  in.obstacles();
}

void write_horse_route(const Input& input, Writer& out) {
  const Case& question = input.cases.front();
  out.point(question.start).end_line();
  out.point(question.goal).end_line();
  out.obstacles(question);
}

}  // namespace

extern const Format horse_route{
    .name = "horse-route",
    .piece = "horse",
    .coords = "0",
    .question = Question::route,
    .unreachable = "0",
    .sample = "0 0\n2 4\n1\n1 1\n",
    .mistakes =
        "no-leg reversed floor-leg lands-on-obstacle bounds-wide bounds-narrow missing-move wrong-word",
    .tests = {.sizing = Sizing::fixed, .max_side = route_side, .max_obstacles = 31, .solvable = true},
    .read = read_horse_route,
    .write = write_horse_route,
};

}  // namespace tiaoma::judge
