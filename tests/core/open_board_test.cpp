#include "search/open_board.hpp"

#include <map>

#include "model/limits.hpp"
#include "notation/piece_text.hpp"
#include "support.hpp"

using namespace tiaoma;
using namespace tiaoma::test;

namespace {

std::vector<int> on_empty_board(Size size, const KnownPiece& piece, Point start) {
  Random random(0);
  return naive::distances_from(make_sample(random, size, piece, 0).world, start);
}

// The offsets from the top left corner at which a square board differs from the open one, with its counts.
std::map<Point, int> corner_exceptions(int side, const KnownPiece& known) {
  const Size size{side, side};
  const Piece piece = piece_named(known.text);
  const std::vector<int> steps = on_empty_board(size, known, {1, 1});
  std::map<Point, int> exceptions;
  for (int i = 0; i < size.area(); ++i) {
    const Point offset = size.point_at(i) - Point{1, 1};
    if (open_steps(piece, offset.row, offset.col) != steps[i]) exceptions[offset] = steps[i];
  }
  return exceptions;
}

}  // namespace

TEST_CASE("the open-board formulas agree with search") {
  const Size size{41, 41};
  const Point centre{21, 21};
  for (int i = 0; i < 3; ++i) {
    const Piece piece = piece_named(known_pieces()[i].text);
    const std::vector<int> steps = on_empty_board(size, known_pieces()[i], centre);
    for (int at = 0; at < size.area(); ++at) {
      const Point offset = size.point_at(at) - centre;
      CAPTURE(piece.name, offset);
      REQUIRE(open_steps(piece, offset.row, offset.col).value() == steps[at]);
    }
  }
}

// Only the true distances are 0 at the origin and elsewhere one more than at the best neighbour.
TEST_CASE("the formulas obey the shortest-route equation at huge offsets") {
  Random random(1);
  for (const char* name : {"knight", "horse-elephant"}) {
    const Piece piece = piece_named(name);
    for (int round = 0; round < 2000; ++round) {
      const std::int64_t far = limits::open_offset - random.between(30, 1000);
      // The axis, the knight's own line and the diagonal are where the formulas change branch.
      const std::int64_t side = far / 4 * random.between(0, 4) + random.between(-9, 9);
      std::int64_t best = limits::open_offset;
      for (const Leap& leap : piece.leaps) {
        best = std::min(best, open_steps(piece, leap.offset.row - far, side + leap.offset.col).value());
      }
      REQUIRE(open_steps(piece, -far, side).value() == best + 1);
    }
  }
}

TEST_CASE("from a corner, only the diagonal neighbour takes longer") {
  for (const int side : {5, 6, 7, 8, 19, 30}) {
    CAPTURE(side);
    CHECK(corner_exceptions(side, known_pieces()[1]) == std::map<Point, int>{{{1, 1}, 4}});
    CHECK(corner_exceptions(side, known_pieces()[2]) == std::map<Point, int>{{{1, 1}, 3}});
  }
  CHECK(corner_exceptions(100, known_pieces()[2]) == std::map<Point, int>{{{1, 1}, 3}});
}

TEST_CASE("the knight's count from a corner agrees with search") {
  const Size size{30, 30};
  const std::vector<int> steps = on_empty_board(size, known_pieces()[1], {1, 1});
  for (int i = 0; i < size.area(); ++i) {
    const Point p = size.point_at(i);
    REQUIRE(knight_steps_from_corner(p.row - 1, p.col - 1) == steps[i]);
  }
}

TEST_CASE("open_steps goes by a piece's leaps, and refuses what it has no formula for") {
  CHECK(open_steps(piece_named("NA"), 11, 15).value() == 8);
  CHECK(open_steps(piece_named("knight"), limits::open_offset, 0).value() == limits::open_offset / 2);
  for (const char* name : {"elephant", "camel", "NW", "ND"}) {
    CHECK(outcome_of(open_steps(piece_named(name), 2, 2)) == "no-formula");
  }
  CHECK(outcome_of(open_steps(piece_named("horse"), 0, limits::open_offset + 1)) == "limit.open-offset");
  CHECK(outcome_of(open_steps(piece_named("horse"), INT64_MIN, 0)) == "limit.open-offset");
}

TEST_CASE("the race's table in docs/teaching.md holds at every point") {
  const std::map<Point, int> exceptions{{{1, 2}, 2}, {{2, 1}, 2}, {{1, 3}, 2}, {{3, 1}, 2},
                                        {{2, 2}, 3}, {{3, 4}, 3}, {{4, 3}, 3}};
  const Size size{19, 19};
  const std::vector<int> steps = on_empty_board(size, known_pieces()[2], {1, 1});
  for (int i = 0; i < size.area(); ++i) {
    const Point p = size.point_at(i);
    CAPTURE(p);
    REQUIRE(steps[i] == (exceptions.contains(p) ? exceptions.at(p) : std::max(p.row, p.col) / 2));
  }
}
