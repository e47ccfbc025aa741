#include "analysis/trace.hpp"

#include <algorithm>

namespace tiaoma {
namespace {

class Tracer {
 public:
  Tracer(const Board& board, std::span<const Point> targets, Direction direction)
      : board_(board), size_(board.size()), targets_(targets), direction_(direction) {
    trace_.queued_at.assign(size_.area(), no_route);
    trace_.moves = trace_.queued_at;
  }

  Trace run(Point origin) {
    if (!board_.has_obstacle(origin)) enqueue(origin, 0);
    for (std::size_t head = 0; head < trace_.order.size() && !is_done_; ++head) expand(trace_.order[head]);
    for (const Point target : targets_) trace_.parents.push_back(parents_of(target));
    return std::move(trace_);
  }

 private:
  [[nodiscard]] int leap_count() const { return static_cast<int>(board_.piece().leaps.size()); }
  [[nodiscard]] int queued_at(Point p) const { return trace_.queued_at[size_.index_of(p)]; }

  void enqueue(Point p, int moves) {
    const int index = size_.index_of(p);
    trace_.order.push_back(index);
    trace_.queued_at[index] = trace_.last_step;
    trace_.moves[index] = moves;
    is_done_ = std::ranges::all_of(targets_, [&](Point target) { return queued_at(target) != no_route; });
  }

  void expand(int index) {
    const Point at = size_.point_at(index);
    ++trace_.last_step;
    for (int k = 0; k < leap_count() && !is_done_; ++k) {
      ++trace_.last_step;
      const Move move = traced_leap(board_, at, k, direction_);
      if (move.verdict == Verdict::legal && queued_at(move.to) == no_route) {
        enqueue(move.to, trace_.moves[index] + 1);
      }
    }
  }

  // The step that queued a point tells which point was being expanded, so parents need no table.
  [[nodiscard]] Route parents_of(Point p) const {
    Route route;
    while (queued_at(p) != no_route) {
      route.push_back(p);
      if (queued_at(p) == 0) break;
      p = size_.point_at(trace_.order[(queued_at(p) - 1) / (leap_count() + 1)]);
    }
    return route;
  }

  const Board& board_;
  Size size_;
  std::span<const Point> targets_;
  Direction direction_;
  Trace trace_;
  bool is_done_ = false;
};

}  // namespace

Move traced_leap(const Board& board, Point at, int k, Direction direction) {
  // Every piece has each leap's opposite too, at the mirrored place in its list.
  const auto& leaps = board.piece().leaps;
  const Leap& leap = leaps[direction == Direction::forward ? k : leaps.size() - 1 - k];
  const Point to = at + landing_of(leap, direction);
  if (!board.size().contains(to)) return {to, Verdict::off_board};
  for (const Point offset : leap.blockers) {
    const Point blocker = at + blocker_of(leap, offset, direction);
    if (board.has_obstacle(blocker)) return {to, Verdict::hobbled, blocker};
  }
  return {to, board.has_obstacle(to) ? Verdict::onto_obstacle : Verdict::legal};
}

Trace trace_search(const Board& board, std::span<const Point> starts, Point goal) {
  const Direction direction = direction_for(starts.size());
  const bool is_forward = direction == Direction::forward;
  return Tracer(board, is_forward ? std::span<const Point>(&goal, 1) : starts, direction)
      .run(is_forward ? starts.front() : goal);
}

}  // namespace tiaoma
