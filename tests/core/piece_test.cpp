#include <algorithm>

#include "model/move.hpp"
#include "notation/piece_text.hpp"
#include "support.hpp"

using namespace tiaoma;
using namespace tiaoma::test;

namespace {

std::string name_for(std::string_view text) {
  const auto piece = parse_piece(Cursor(text));
  return piece ? piece->name : outcome_of(piece);
}

std::vector<Point> blockers_of(std::string_view text, Point offset) {
  const Piece piece = piece_named(text);
  return std::ranges::find(piece.leaps, offset, &Leap::offset)->blockers;
}

}  // namespace

TEST_CASE("every spelling of a piece gives one name") {
  const std::vector<std::pair<std::string, std::string>> names{
      {"nN", "horse"},      {" Horse ", "horse"}, {"(2,1)", "knight"},  {"nAnN", "horse-elephant"},
      {"nA", "elephant"},   {"(1, 3)", "camel"},  {"Z", "zebra"},       {"n(2,3)", "janggi-elephant"},
      {"AN", "NA"},         {"(4,1)W", "W(1,4)"}, {"FW", "K"},          {"nW", "W"},
      {"NnN", "knight"},    {"nNWN", "WN"},       {"N(1,2)", "knight"}, {"GZCHANDK", "KDNAHCZG"},
      {"(0,32)", "(0,32)"}, {"nK", "K"}};
  for (const auto& [text, name] : names) {
    CAPTURE(text);
    CHECK(name_for(text) == name);
    CHECK(name_for(name) == name);
  }
}

TEST_CASE("one-way leaps follow the atoms, and a whole atom gets its name") {
  const std::vector<std::pair<std::string, std::string>> names{
      {"[1,0][0,1]", "[0,1][1,0]"},
      {"[1,2]W", "W[1,2]"},
      {"n[-2,1]n[-2,-1]", "n[-2,-1]n[-2,1]"},
      {"[ +1 , -2 ], [0,1] 【0,1】", "[0,1][1,-2]"},
      {"n[0,1]", "[0,1]"},
      {"n[0,2][0,2]", "[0,2]"},
      {"[0,1][1,0][0,-1][-1,0]", "W"},
      {"[0,1][1,0][0,-1][-1,0]F", "K"},
      {"n[2,2]n[2,-2]n[-2,2]n[-2,-2]nN", "horse-elephant"},
      {"[2,2]n[2,-2]n[-2,2]n[-2,-2]", "nA[2,2]"},
      {"Nn[1,2]", "knight"},
      {"[0,-32]", "[0,-32]"},
      {"Walker", "W"},
      {"king", "K"},
      {"马", "horse"},
      {" 象 ", "elephant"}};
  for (const auto& [text, name] : names) {
    CAPTURE(text);
    CHECK(name_for(text) == name);
  }
}

TEST_CASE("the canonical name of any set of leaps reads back as those leaps") {
  for (int seed = 0; seed < 300; ++seed) {
    Random random(seed);
    const Piece piece = piece_named(random_piece(random).text);
    CAPTURE(seed, piece.name);
    const Piece again = piece_named(piece.name);
    REQUIRE(again.name == piece.name);
    REQUIRE(std::ranges::equal(again.leaps, piece.leaps, {}, &Leap::offset, &Leap::offset));
    REQUIRE(std::ranges::equal(again.leaps, piece.leaps, {}, &Leap::blockers, &Leap::blockers));
  }
}

TEST_CASE("what is not a leaper is refused by name and place") {
  const std::vector<std::pair<std::string, std::string>> errors{
      {"NN", "bad-piece.rider 1:1"},         {"WnAA", "bad-piece.rider 1:3"},
      {"(1,2)(1,2)", "bad-piece.rider 1:1"}, {"N2", "bad-piece.rider 1:1"},
      {"NR", "bad-piece.rider 1:2"},         {"B", "bad-piece.rider 1:1"},
      {"Q", "bad-piece.rider 1:1"},          {"J", "bad-piece.disputed 1:1"},
      {"WL", "bad-piece.disputed 1:2"},      {"(0,0)", "bad-piece.zero 1:1"},
      {"W(1", "bad-piece.pair 1:2"},         {"W[1,2)", "bad-piece.one-way 1:2"},
      {"n[1]", "bad-piece.one-way 1:2"},     {"[0,0]", "bad-piece.zero 1:1"},
      {"W[0,-33]", "limit.leap-length 1:2"}, {"KK", "bad-piece.rider 1:1"},
      {"Nn", "bad-piece.dangling 1:3"},      {"", "bad-piece.empty 1:1"},
      {"Bishop", "bad-piece.unknown 1:1"},   {"N马", "bad-piece.unknown 1:2"},
      {"(1,33)", "limit.leap-length 1:1"},   {"(1,99999999999)", "limit.leap-length 1:1"}};
  for (const auto& [text, error] : errors) {
    CAPTURE(text);
    CHECK(name_for(text) == error);
  }
}

TEST_CASE("a piece has at most 64 leaps") {
  const std::string eight_atoms = "NCZ(1,4)(2,4)(3,4)(1,5)(2,5)";
  CHECK(piece_named(eight_atoms).leaps.size() == 64);
  CHECK(name_for(eight_atoms + "W") == "limit.leaps 1:1");
  CHECK(name_for(eight_atoms + "[0,1]") == "limit.leaps 1:1");
}

TEST_CASE("a blockable leap goes straight first, then diagonally") {
  CHECK(blockers_of("horse", {-1, 2}) == std::vector<Point>{{0, 1}});
  CHECK(blockers_of("elephant", {2, -2}) == std::vector<Point>{{1, -1}});
  CHECK(blockers_of("janggi-elephant", {3, 2}) == std::vector<Point>{{1, 0}, {2, 1}});
  CHECK(blockers_of("nC", {-3, 1}) == std::vector<Point>{{-1, 0}, {-2, 0}});
  CHECK(blockers_of("knight", {1, 2}).empty());
}

TEST_CASE("each leap gets the first verdict that holds") {
  const Board board = board_of({4, 4}, "horse", {{2, 3}, {1, 4}, {4, 1}});
  std::string verdicts;
  for (const Leap& leap : board.piece().leaps) {
    const Move move = try_leap(board, {2, 2}, leap);
    verdicts += std::string(name_of(move.verdict)) + " ";
    if (move.verdict == Verdict::hobbled) CHECK(move.blocker == Point{2, 3});
  }
  CHECK(verdicts == "off-board off-board off-board hobbled off-board hobbled onto-obstacle legal ");
  CHECK(try_leap(board, {2, 3}, board.piece().leaps.back()).verdict == Verdict::from_obstacle);
}

TEST_CASE("legal leaps agree with the naive solver, in order") {
  for (int seed = 0; seed < 100; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const auto [board, world] = random_sample(random, 9);
    for (const Point from : world.points()) {
      std::vector<Point> legal;
      for (const Leap& leap : board.piece().leaps) {
        if (try_leap(board, from, leap).verdict == Verdict::legal) legal.push_back(from + leap.offset);
      }
      REQUIRE(legal == world.successors(from));
    }
  }
}
