#include "analysis/trace.hpp"

#include <algorithm>
#include <catch2/generators/catch_generators.hpp>

#include "support.hpp"

using namespace tiaoma;
using namespace tiaoma::test;

namespace {

// The points in the order that a queue meets them, until the last target is among them.
std::vector<Point> naive_order(const naive::World& world, Point origin, const std::vector<Point>& targets,
                               bool backward) {
  std::vector<Point> order;
  const auto is_seen = [&](Point p) { return std::ranges::find(order, p) != order.end(); };
  if (world.is_free(origin)) order.push_back(origin);
  for (std::size_t head = 0; head < order.size(); ++head) {
    for (const Point p : world.points()) {
      if (std::ranges::all_of(targets, is_seen)) return order;
      const bool is_legal = backward ? world.is_legal(p, order[head]) : world.is_legal(order[head], p);
      if (is_legal && !is_seen(p)) order.push_back(p);
    }
  }
  return order;
}

void check_parents(const naive::World& world, const Route& parents, int moves, bool backward) {
  REQUIRE(std::ssize(parents) == moves + 1);
  for (std::size_t i = 1; i < parents.size(); ++i) {
    REQUIRE(world.is_legal(parents[backward ? i - 1 : i], parents[backward ? i : i - 1]));
  }
}

}  // namespace

TEST_CASE("search steps keep their numbers, which links store") {
  // Step 1 takes (1,1); its 6th leap queues (2,3) and its 8th (3,2). Step 10 takes (2,3), whose 3rd leap,
  // (-1,-2), is seen already, and whose 5th, (1,-2), reaches the goal.
  const Board board = board_of({3, 3}, "horse");
  const Trace trace = trace_search(board, std::vector<Point>{{1, 1}}, {3, 1});
  CHECK(trace.queued_at == std::vector{0, -1, -1, -1, -1, 7, 15, 9, -1});
  CHECK(trace.last_step == 15);
  CHECK(trace.parents == std::vector<Route>{{{3, 1}, {2, 3}, {1, 1}}});
}

TEST_CASE("a moment holds the queue, the leaps tried and the parents followed") {
  const Board board = board_of({3, 3}, "horse");
  const Trace trace = trace_search(board, std::vector<Point>{{1, 1}}, {3, 1});
  const auto at = [&](int step) { return moment_at(board, trace, step); };
  CHECK(final_step(trace) == 18);
  CHECK(std::vector{at(0).taken, at(0).seen, at(7).taken, at(7).seen} == std::vector{0, 1, 1, 2});
  CHECK_FALSE(at(0).current);
  CHECK(at(10).current == Point{2, 3});
  CHECK(at(9).has_tried_all);
  CHECK_FALSE(at(15).has_tried_all);
  const std::vector<TriedLeap> tried = at(15).tried;
  REQUIRE(tried.size() == 5);
  CHECK((tried[2].move.verdict == Verdict::legal && !tried[2].is_new && tried[4].is_new));
  CHECK(at(16).followed == std::vector{0});
  CHECK(at(17).followed == std::vector{1});
  CHECK(at(1000).step == 18);
}

TEST_CASE("each stride has its stops, which are the same in both directions") {
  const Board board = board_of({3, 3}, "horse");
  const Trace trace = trace_search(board, std::vector<Point>{{1, 1}}, {1, 2});
  const auto [stride, stops] =
      GENERATE(std::pair{Stride::point, std::vector{0, 9, 18, 27, 30, 31, 32, 33, 34}},
               std::pair{Stride::layer, std::vector{0, 9, 27, 30, 31, 34}});
  for (std::size_t i = 1; i < stops.size(); ++i) {
    CHECK(step_after(board, trace, stops[i - 1], stride) == stops[i]);
    CHECK(step_before(board, trace, stops[i], stride) == stops[i - 1]);
  }
}

TEST_CASE("a search from the goal blames the leg next to the far point") {
  const Board board = board_of({2, 3}, "horse", {{1, 2}});
  CHECK(traced_leap(board, {1, 1}, 5, Direction::forward).blocker == Point{1, 2});
  CHECK(traced_leap(board, {1, 1}, 5, Direction::backward).verdict == Verdict::legal);
  const Move back = traced_leap(board, {2, 3}, 2, Direction::backward);
  CHECK(back.to == Point{1, 1});
  CHECK(back.blocker == Point{1, 2});
}

TEST_CASE("a search from the goal tries one-way leaps backward, with the far ends in order") {
  const Board board = board_of({3, 3}, "[0,1][1,0]");
  CHECK(traced_leap(board, {2, 2}, 0, Direction::backward).to == Point{1, 2});
  CHECK(traced_leap(board, {2, 2}, 1, Direction::backward).to == Point{2, 1});
}

TEST_CASE("the trace agrees with the naive solver") {
  for (int seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const auto [board, world] = random_sample(random, 9);
    const Size size = board.size();
    const bool backward = seed % 2 == 1;
    std::vector<Point> starts{random.point(size)};
    if (backward) starts.push_back(random.point(size));
    const Point goal = random.point(size);
    const std::vector<Point> targets = backward ? starts : std::vector{goal};
    const auto moves = backward ? naive::distances_to(world, goal) : naive::distances_from(world, starts[0]);

    const Trace trace = trace_search(board, starts, goal);
    std::vector<Point> order;
    for (const int index : trace.order) {
      order.push_back(size.point_at(index));
      REQUIRE(trace.moves[index] == moves[index]);
    }
    REQUIRE(order == naive_order(world, backward ? goal : starts[0], targets, backward));
    for (std::size_t i = 0; i < targets.size(); ++i) {
      check_parents(world, trace.parents[i], moves[size.index_of(targets[i])], backward);
    }
  }
}
