// Alpha-beta search over the leaps along shortest routes, and the stones on the nearest rival's route.
#include "analysis/opponent.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "model/move.hpp"
#include "model/random.hpp"

namespace tiaoma {
namespace {

// The figures here make the race fair, and set the strengths apart. After changing any, run
// `npm run bench -- race`.

// How many turns each strength looks ahead.
constexpr std::array depths{1, 3, 7};
// Leaps tried, counting a whole board's for each stone. Work is counted, so that every machine plays alike.
constexpr int most_work = 5'000'000;
// A turn is worth this many points, and a stone in hand fewer, or none would ever be put down.
constexpr int turn_value = 4;
constexpr int stone_value = 2;
// The easy computer slips on one move in so many. After `last_slip` moves it stops, so that it is sure to
// arrive.
constexpr int slip_every = 5;
constexpr int last_slip = 12;
constexpr int win_value = 10'000;
constexpr int beyond_any_score = 10 * win_value;

class MoveSearch {
 public:
  explicit MoveSearch(Position& position) : position_(position), me_(position.standing().mover.value_or(0)) {}

  // Looks one turn further each time, and keeps the last answer that the work allowed.
  GameMove run(Strength strength) {
    const Player& me = position_.players()[me_];
    // Seeded by the position, so that a slip cannot be foreseen by counting moves.
    Random random(position_.board().size().index_of(me.at), me.moves + 16 * position_.left_from(me.at));
    slips_ = strength == Strength::easy && me.moves < last_slip && random.one_in(slip_every);
    GameMove best;
    for (depth_ = 1; depth_ <= depths[std::to_underlying(strength)]; ++depth_) {
      search(depth_, -beyond_any_score, beyond_any_score);
      if (work_left_ > 0 || depth_ == 1) best = chosen_;
    }
    return best;
  }

 private:
  // Lower is better: when this player would arrive if left alone, less its stones.
  [[nodiscard]] int cost_of(int index) const {
    const Player& player = position_.players()[index];
    if (player.is_stranded) return win_value;
    return turn_value * (player.moves + position_.left_from(player.at)) - stone_value * player.stones;
  }

  [[nodiscard]] int rival_of(int player) const {
    int rival = player == 0 ? 1 : 0;
    for (int i = 0; i < std::ssize(position_.players()); ++i) {
      if (i != player && cost_of(i) < cost_of(rival)) rival = i;
    }
    return rival;
  }

  [[nodiscard]] int score(const Standing& standing) const {
    const int lead = cost_of(rival_of(me_)) - cost_of(me_);
    if (standing.mover || standing.winners.size() != 1) return lead;
    return lead + (standing.winners.front() == me_ ? win_value : -win_value);
  }

  // The leaps that bring this player nearer. A slip is one that does not, where there is any.
  [[nodiscard]] std::vector<Point> leaps_of(const Player& player) const {
    std::array<std::vector<Point>, 2> leaps;
    for (const Leap& leap : position_.board().piece().leaps) {
      const Move move = try_leap(position_.board(), player.at, leap);
      if (move.verdict != Verdict::legal || position_.left_from(move.to) == no_route) continue;
      leaps[position_.left_from(move.to) < position_.left_from(player.at) ? 0 : 1].push_back(move.to);
    }
    return std::move(leaps[slips_ && !leaps[1].empty() ? 1 : 0]);
  }

  [[nodiscard]] int work_for(const GameMove& move) const {
    const Board& board = position_.board();
    constexpr int points_for_leap = 10;
    return (move.is_stone ? board.size().area() : points_for_leap) *
           static_cast<int>(board.piece().leaps.size());
  }

  int search(int depth, int alpha, int beta) {
    const Standing standing = position_.standing();
    if (!standing.mover || depth == 0 || work_left_ <= 0) return score(standing);
    const int mover = *standing.mover;
    std::vector<Point> points = leaps_of(position_.players()[mover]);
    const std::size_t leaps = points.size();
    if (position_.players()[mover].stones > 0) {
      for (const Point p : position_.route_points(rival_of(mover))) points.push_back(p);
    }
    for (std::size_t i = 0; i < points.size() && alpha < beta; ++i) {
      const GameMove move{points[i], i >= leaps, mover};
      work_left_ -= work_for(move);
      auto before = position_.make(move);
      if (!before) continue;
      const int value = search(depth - 1, alpha, beta);
      position_.take_back(move, *before);
      if (depth == depth_ && value > alpha) chosen_ = move;
      if (mover == me_) alpha = std::max(alpha, value);
      if (mover != me_) beta = std::min(beta, value);
    }
    return mover == me_ ? alpha : beta;
  }

  Position& position_;
  int me_;
  int depth_ = 0;
  bool slips_ = false;
  int work_left_ = most_work;
  GameMove chosen_;
};

}  // namespace

GameMove choose_move(Position& position, Strength strength) {
  return MoveSearch(position).run(strength);
}

}  // namespace tiaoma
