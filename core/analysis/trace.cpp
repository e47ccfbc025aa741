#include "analysis/trace.hpp"

#include <algorithm>

namespace tiaoma {
namespace {

// The steps that one point takes: one to leave the queue, and one for each leap.
int steps_per_point(const Board& board) {
  return static_cast<int>(board.piece().leaps.size()) + 1;
}

int leaps_in(const Route& route) {
  return std::max(0, static_cast<int>(route.size()) - 1);
}

// How many points were queued before the first that is so many moves away.
int layer_start(const Trace& trace, int moves) {
  const auto is_nearer = [&](int index) { return trace.moves[index] < moves; };
  return static_cast<int>(std::ranges::partition_point(trace.order, is_nearer) - trace.order.begin());
}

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
    for (int k = 0; k < std::ssize(board_.piece().leaps) && !is_done_; ++k) {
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
      p = size_.point_at(trace_.order[(queued_at(p) - 1) / steps_per_point(board_)]);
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
  // Backward, the far ends are the leaps negated, so the last leap has the first of them.
  const auto& leaps = board.piece().leaps;
  return direction == Direction::forward ? try_leap(board, at, leaps[k])
                                         : try_leap_backward(board, at, leaps[leaps.size() - 1 - k]);
}

Trace trace_search(const Board& board, std::span<const Point> starts, Point goal) {
  const Direction direction = direction_for(starts.size());
  const bool is_forward = direction == Direction::forward;
  return Tracer(board, is_forward ? std::span<const Point>(&goal, 1) : starts, direction)
      .run(is_forward ? starts.front() : goal);
}

int final_step(const Trace& trace) {
  int step = trace.last_step + 1;
  for (const Route& route : trace.parents) step += leaps_in(route);
  return step;
}

Moment moment_at(const Board& board, const Trace& trace, int step) {
  const int period = steps_per_point(board);
  step = std::min(step, final_step(trace));
  const auto is_queued = [&](int index) { return trace.queued_at[index] <= step; };
  Moment moment{
      .step = step,
      .taken = (std::min(step, trace.last_step) + period - 1) / period,
      .seen = static_cast<int>(std::ranges::partition_point(trace.order, is_queued) - trace.order.begin()),
  };
  int left = step - trace.last_step - 1;
  for (const Route& route : trace.parents) {
    moment.followed.push_back(std::clamp(left, 0, leaps_in(route)));
    left -= leaps_in(route);
  }
  if (step == 0 || step > trace.last_step) return moment;

  const Point current = board.size().point_at(trace.order[moment.taken - 1]);
  const int taken_at = (moment.taken - 1) * period + 1;
  for (int k = 0; k < step - taken_at; ++k) {
    const Move move = traced_leap(board, current, k, direction_for(trace.parents.size()));
    const bool is_new =
        move.verdict == Verdict::legal && trace.queued_at[board.size().index_of(move.to)] == taken_at + k + 1;
    moment.tried.push_back({move, is_new});
  }
  moment.current = current;
  moment.has_tried_all = step % period == 0;
  return moment;
}

int step_after(const Board& board, const Trace& trace, int step, Stride stride) {
  if (step > trace.last_step && stride == Stride::layer) return final_step(trace);
  if (step >= trace.last_step || stride == Stride::leap) return std::min(step + 1, final_step(trace));
  const int period = steps_per_point(board);
  const int n = step / period;
  const int next = stride == Stride::point ? n + 1 : layer_start(trace, trace.moves[trace.order[n]] + 1);
  return std::min(next * period, trace.last_step);
}

int step_before(const Board& board, const Trace& trace, int step, Stride stride) {
  if (step > trace.last_step + 1 && stride == Stride::layer) return trace.last_step + 1;
  if (step > trace.last_step || step == 0 || stride == Stride::leap) return std::max(0, step - 1);
  const int period = steps_per_point(board);
  const int n = (step - 1) / period;
  return period * (stride == Stride::point ? n : layer_start(trace, trace.moves[trace.order[n]]));
}

}  // namespace tiaoma
