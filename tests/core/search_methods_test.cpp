// Each method on its own, since Search would hide a fault in one behind its choice of another.
#include "notation/piece_text.hpp"
#include "search/few_leaps_search.hpp"
#include "search/guided_search.hpp"
#include "search/lattice.hpp"
#include "search/open_board.hpp"
#include "search/queue_search.hpp"
#include "search/search.hpp"
#include "search/tile_search.hpp"
#include "support.hpp"

using namespace tiaoma;
using namespace tiaoma::test;

namespace {

// Clears the point it picks, for the methods need a free one.
Point free_point(Random& random, Sample& sample) {
  const Point p = random.point(sample.board.size());
  sample.board.set_obstacle(p, false);
  sample.world.obstacles[p.row - 1][p.col - 1] = false;
  return p;
}

// The guided search may give up on any one pair, so what it answers is counted.
struct GuidedTally {
  int asked = 0;
  int answered = 0;
  int detours = 0;  // answers that obstacles or edges made longer than the formula's

  void check(int least_percent, int least_detours) const {
    CAPTURE(asked, answered);
    CHECK(100 * answered > least_percent * asked);
    CHECK(detours >= least_detours);
  }
};

// Every method that takes the board's piece. They are reused, so what one search leaves behind is tested too.
class AllMethods {
 public:
  AllMethods(const Board& board, GuidedTally& tally) : board_(board), tally_(tally), padded_(board) {
    if (TileMoves::suits(board.piece())) tiles_.emplace(board);
    if (GuidedSearch::suits(board.piece())) guided_.emplace(padded_, board.piece());
  }

  std::vector<int> by_queue(Point origin, Direction direction) {
    return queue_distances(padded_, {{&origin, 1}, direction}).steps;
  }

  void check_table(Point origin, Direction direction, const std::vector<int>& expected) {
    REQUIRE(by_queue(origin, direction) == expected);
    const DistanceQuery query{{&origin, 1}, direction};
    if (tiles_) REQUIRE(tiles_->distances(query).steps == expected);
    if (has_few_leaps(board_.piece())) REQUIRE(few_leaps_distances(padded_, query).steps == expected);
  }

  void check_pair(Point from, Point to, int expected) {
    if (from == to || board_.has_obstacle(from) || board_.has_obstacle(to)) return;
    CAPTURE(from, to);
    REQUIRE(queue_steps(padded_, from, to, board_.size().area()) == expected);
    const Lattice lattice(board_.piece());
    if (expected != no_route) REQUIRE((lattice.contains(to - from) && !lattice.is_backward(to - from)));
    if (tiles_) REQUIRE(tiles_->steps(from, to, board_.size().area()) == expected);
    if (!guided_) return;
    ++tally_.asked;
    const std::optional<int> steps = guided_->steps(from, to);
    if (!steps) return;
    REQUIRE(*steps == expected);
    ++tally_.answered;
    const Point trip = to - from;
    const Family family = family_of(board_.piece());
    if (family != Family::other && expected > formulas::steps(family, trip.row, trip.col)) ++tally_.detours;
  }

 private:
  const Board& board_;
  GuidedTally& tally_;
  PaddedBoard padded_;
  std::optional<TileSearch> tiles_;
  std::optional<GuidedSearch> guided_;
};

void check_against_naive(Random& random, Size size, const KnownPiece& piece, GuidedTally& tally) {
  CAPTURE(size.rows, size.cols, piece.text);
  Sample sample = make_sample(random, size, piece, random.between(0, 3) * random.between(0, 11));
  const Point origin = free_point(random, sample);
  const std::vector<int> from = naive::distances_from(sample.world, origin);
  const std::vector<int> to = naive::distances_to(sample.world, origin);
  AllMethods methods(sample.board, tally);
  for (int i = 0; i < 6; ++i) {
    const Point other = random.point(size);
    methods.check_pair(origin, other, from[size.index_of(other)]);
    methods.check_pair(other, origin, to[size.index_of(other)]);
  }
  methods.check_table(origin, Direction::forward, from);
  methods.check_table(origin, Direction::backward, to);
}

}  // namespace

TEST_CASE("every method agrees with the naive solver at sides around each tile and word edge") {
  Random random(1);
  const int last_known = static_cast<int>(known_pieces().size()) - 1;
  GuidedTally tally;
  for (const int side :
       {1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 12, 13, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129}) {
    for (int piece = 0; piece < 3; ++piece) {
      check_against_naive(random, {random.between(1, 9), side}, known_pieces()[piece], tally);
      check_against_naive(random, {side, random.between(1, 9)}, known_pieces()[piece], tally);
    }
    for (const KnownPiece& piece : {known_pieces()[random.between(3, last_known)], random_piece(random)}) {
      check_against_naive(random, {random.between(3, 9), side}, piece, tally);
      check_against_naive(random, {side, random.between(3, 9)}, piece, tally);
    }
  }
  tally.check(80, 50);
}

TEST_CASE("every method agrees with the naive solver for any piece") {
  std::vector<KnownPiece> pieces = known_pieces();
  pieces.push_back({"NA", {{2, 1, false}, {2, 2, false}}});
  pieces.push_back({"nNA", {{2, 1, true}, {2, 2, false}}});
  pieces.push_back({"Wn(9,32)", {{1, 0, false}, {32, 9, true}}});
  Random random(2);
  GuidedTally tally;
  for (const KnownPiece& piece : pieces) {
    for (int round = 0; round < 4; ++round) {
      check_against_naive(random, {random.between(1, 14), random.between(1, 40)}, piece, tally);
    }
  }
  tally.check(90, 1);
}

TEST_CASE("every method agrees with the naive solver for any set of leaps") {
  Random random(4);
  GuidedTally tally;
  for (int round = 0; round < 300; ++round) {
    const Size size{random.between(1, 12), random.between(1, 12)};
    check_against_naive(random, size, random_piece(random), tally);
  }
  tally.check(90, 5);
}

TEST_CASE("part of an atom has no formula") {
  for (const char* name : {"[1,2][2,1][-1,2][-2,1]", "n[1,2]", "nNn[2,2]", "N[2,2][-2,-2][2,-2]", "A[1,2]"}) {
    CAPTURE(name);
    CHECK(outcome_of(open_steps(piece_named(name), 3, 3)) == "no-formula");
  }
}

// The queue stands in for the naive solver, which is too slow here. There are enough pairs to use up the
// marks.
TEST_CASE("the methods agree with each other on larger boards, search after search") {
  Random random(3);
  GuidedTally tally;
  for (int round = 0; round < 24; ++round) {
    CAPTURE(round);
    const Size size{random.between(30, 70), random.between(30, 70)};
    Sample sample = make_sample(random, size, round < 12 ? known_pieces()[round % 3] : random_piece(random),
                                round / 3 % 4 * 14);
    const Point start = free_point(random, sample);
    AllMethods methods(sample.board, tally);
    const std::vector<int> from = methods.by_queue(start, Direction::forward);
    for (int i = 0; i < 130; ++i) {
      const Point goal = random.point(size);
      methods.check_pair(start, goal, from[size.index_of(goal)]);
    }
    methods.check_table(start, Direction::forward, from);
    methods.check_table(start, Direction::backward, methods.by_queue(start, Direction::backward));
  }
  tally.check(60, 40);
}

TEST_CASE("a single winding route is told from an open board") {
  Board board = board_of({3, 400}, "knight");
  const Point origin{1, 1};
  CHECK_FALSE(TileSearch(board).begins_with_thread({{&origin, 1}}));
  board.set_mask(std::vector<std::uint8_t>(board.size().area(), 1));
  for (int i = 0; i < 200; ++i) board.set_obstacle({1 + i % 2, 1 + 2 * i}, false);
  CHECK(TileSearch(board).begins_with_thread({{&origin, 1}}));
  CHECK(Search(board).distances_from(origin).at({2, 399}) == 199);
}

TEST_CASE("a padded index becomes a plain one at every row's ends on the largest boards") {
  for (const Size size : {Size{4096, 4096}, Size{4096, 1}, Size{4095, 4093}}) {
    for (const char* piece : {"W", "(1,32)"}) {
      const Board board = board_of(size, piece);
      const PaddedBoard padded(board);
      bool all_agree = true;
      for (int row = 1; row <= size.rows; ++row) {
        for (const Point p : {Point{row, 1}, Point{row, size.cols}})
          all_agree &= padded.plain_index()(padded.index_of(p)) == size.index_of(p);
      }
      CHECK(all_agree);
    }
  }
}

TEST_CASE("the guided search does not give up in the open, or when the start is shut in") {
  for (const char* piece : {"horse", "knight", "horse-elephant"}) {
    const Board board = board_of({200, 200}, piece);
    PaddedBoard padded(board);
    CHECK(GuidedSearch(padded, board.piece()).steps({100, 3}, {100, 199}) == 98);
  }
  const Board board = board_of({9, 9}, "horse", {{1, 2}, {2, 1}});
  PaddedBoard padded(board);
  CHECK(GuidedSearch(padded, board.piece()).steps({1, 1}, {9, 9}) == no_route);
}

TEST_CASE("tiles take any leaps up to a reach of three, and a guide any part of four pieces") {
  for (const char* name : {"horse", "W", "camel", "janggi-elephant", "nNA", "[0,1][3,-2]"})
    CHECK(TileMoves::suits(piece_named(name)));
  for (const char* name : {"(1,4)", "nNnCnZ"}) CHECK_FALSE(TileMoves::suits(piece_named(name)));
  for (const char* name : {"W", "K", "[0,1][1,0]", "n[1,2]", "NA"})
    CHECK(GuidedSearch::suits(piece_named(name)));
  for (const char* name : {"camel", "NW", "D"}) CHECK_FALSE(GuidedSearch::suits(piece_named(name)));
}

TEST_CASE("a lattice holds exactly the offsets that leaps and their opposites reach") {
  const Size size{61, 61};
  const Point centre{31, 31};
  for (const char* name :
       {"knight", "camel", "elephant", "D", "[0,2][0,3]", "[2,1]", "[2,1][2,-1][0,2]", "[3,1][0,-3]"}) {
    CAPTURE(name);
    Piece both_ways = piece_named(name);
    const Lattice lattice(both_ways);
    for (const Leap& leap : std::vector(both_ways.leaps))
      REQUIRE(add_leap(both_ways.leaps, Point{} - leap.offset, false));
    const Board board = *Board::make(size, both_ways);
    PaddedBoard padded(board);
    const Distances reached = queue_distances(padded, {{&centre, 1}});
    for (int at = 0; at < 15 * 15; ++at) {
      const Point offset = Size{15, 15}.point_at(at) - Point{8, 8};
      REQUIRE(lattice.contains(offset) == (reached.at(centre + offset) != no_route));
    }
  }
}
