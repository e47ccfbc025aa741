#include "analysis/rating.hpp"

#include <algorithm>

#include "support.hpp"

using namespace tiaoma;
using namespace tiaoma::test;

TEST_CASE("stars count extra moves, hints and a look at the answer") {
  CHECK(stars_for(0, 0, false) == 3);
  CHECK(stars_for(1, 0, false) == 2);
  CHECK(stars_for(2, 0, false) == 2);
  CHECK(stars_for(0, 1, false) == 2);
  CHECK(stars_for(3, 0, false) == 1);
  CHECK(stars_for(1, 1, false) == 1);
  CHECK(stars_for(0, 7, false) == 1);
  CHECK(stars_for(0, 0, true) == 1);
}

TEST_CASE("a rating counts the stops where the nearest landing loses time, as the naive solver does") {
  int hard = 0;
  for (int seed = 0; seed < 400; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const auto [board, world] = random_sample(random, 8);
    const Point start = random.point(board.size());
    const Point goal = random.point(board.size());
    const Distances to_goal{board.size(), naive::distances_to(world, goal)};
    Solver solver(board);
    const Route route = solver.routes(start, goal).first();
    const auto nearness = [&](Point p) {
      const Point rest = goal - p;
      return std::pair(rest.row * rest.row + rest.col * rest.col, to_goal.at(p) < 0 ? 999 : to_goal.at(p));
    };
    int traps = 0;
    for (std::size_t i = 0; i + 1 < route.size(); ++i) {
      auto next = world.successors(route[i]);
      if (i > 0) std::erase(next, route[i - 1]);
      traps += to_goal.at(std::ranges::min(next, {}, nearness)) == to_goal.at(route[i]) - 1 ? 0 : 1;
    }
    const Rating rating = rate_puzzle(solver, start, goal);
    REQUIRE(rating.traps == traps);
    REQUIRE((rating.difficulty == Difficulty::easy) == (traps == 0));
    REQUIRE((rating.difficulty == Difficulty::hard) == (traps >= 3));
    hard += traps >= 3 ? 1 : 0;
  }
  CHECK(hard > 0);
}
