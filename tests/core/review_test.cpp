#include "analysis/game.hpp"

#include "support.hpp"

using namespace tiaoma;
using namespace tiaoma::test;

namespace {

Route play_out(Solver& solver, Point start, Point goal, int at_least) {
  Route walk{start};
  while (walk.back() != goal) walk.push_back(review_walk(solver, walk, goal, at_least).next);
  return walk;
}

}  // namespace

TEST_CASE("a review names the moves that lose time, as the naive distances do") {
  for (int seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const auto [board, world] = random_sample(random, 9);
    const Point goal = random.point(board.size());
    const Distances to_goal{board.size(), naive::distances_to(world, goal)};
    Route walk{random.point(board.size())};
    std::vector<int> lost;
    for (auto next = world.successors(walk[0]); !next.empty() && walk.size() < 6;
         next = world.successors(walk.back())) {
      const int before = to_goal.at(walk.back());
      walk.push_back(next[random.between(0, static_cast<int>(next.size()) - 1)]);
      const int after = to_goal.at(walk.back());
      lost.push_back(after >= 0 ? after + 1 - before : (before >= 0 ? no_route : 0));
    }

    Solver solver(board);
    const Review review = review_walk(solver, walk, goal);
    REQUIRE(review.lost == lost);
    REQUIRE(review.left == to_goal.at(walk.back()));
    if (review.left <= 0) continue;
    REQUIRE(world.is_legal(walk.back(), review.next));
    REQUIRE(to_goal.at(review.next) == review.left - 1);
    const Route slow = play_out(solver, walk.back(), goal, review.left + 3);
    for (std::size_t i = 1; i < slow.size(); ++i) REQUIRE(world.is_legal(slow[i - 1], slow[i]));
  }
}

TEST_CASE("the beatable player takes at least as long as it is asked to") {
  Solver solver(board_of({19, 19}, "horse-elephant"));
  CHECK(play_out(solver, {18, 10}, {1, 1}, 0).size() == 9 + 1);
  CHECK(play_out(solver, {18, 10}, {1, 1}, 10).size() == 10 + 1);
  CHECK(play_out(solver, {18, 10}, {1, 1}, 15).size() >= 15 + 1);
}
