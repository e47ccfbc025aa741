#include "analysis/tracer.hpp"

#include <algorithm>
#include <array>

namespace tiaoma {
namespace {

struct Algorithm {
  std::string_view name;
  void (*run)(Tracer&);
  Structure structure;
  bool serves_all_starts = false;
};

constexpr auto algorithms = std::to_array<Algorithm>({
    {"bfs", trace_breadth_first, Structure::queue, true},
    {"dfs", trace_depth_first, Structure::stack},
    {"two-ended", trace_two_ended, Structure::two_queues},
    {"astar", trace_a_star, Structure::priority_queue},
});

}  // namespace

Result<Trace> trace_search(const Board& board, std::span<const Point> starts, Point goal,
                           std::string_view algorithm) {
  std::string names;
  for (const auto& [name, run, structure, serves_all_starts] : algorithms) {
    names.append(names.empty() ? "" : " ").append(name);
    if (name != algorithm) continue;
    Tracer tracer(board, serves_all_starts ? starts : starts.first(1), goal, structure);
    run(tracer);
    return tracer.finish();
  }
  return fail("bad-argument.choice", {"algorithm", names});
}

Tracer::Tracer(const Board& board, std::span<const Point> starts, Point goal, Structure structure)
    : board_(board), starts_(starts), goal_(goal), trace_{.structure = structure} {
  latest_.assign(board.size().area(), none);
  for (std::size_t i = 0; i < starts.size(); ++i) trace_.routes.emplace_back();
}

void Tracer::add(Point p, Entry entry) {
  entry.point = board_.size().index_of(p);
  entry.found_at = trace_.last_step;
  std::int32_t& latest = latest_[entry.point];
  entry.is_better = latest != none;
  if (entry.is_better) trace_.entries[latest].left_at = trace_.last_step;
  latest = entry_count();
  trace_.entries.push_back(entry);
}

void Tracer::add_origin(Point p, Direction direction, int estimate) {
  if (!board_.has_obstacle(p))
    add(p, {.estimate = static_cast<std::int16_t>(estimate), .direction = direction});
}

int Tracer::add_landing(Point p, int estimate) {
  const Entry& from = entry(in_hand_);
  add(p, {.moves = from.moves + 1,
          .estimate = static_cast<std::int16_t>(estimate),
          .direction = from.direction});
  return entry_count() - 1;
}

void Tracer::remove(int index) {
  trace_.entries[index].left_at = trace_.last_step + 1;
}

void Tracer::begin_turn(int index, bool opens_layer, int first_leap) {
  trace_.turns.push_back({++trace_.last_step, index, static_cast<std::uint8_t>(first_leap), opens_layer});
  in_hand_ = index;
  next_leap_ = first_leap;
}

std::optional<Point> Tracer::next_landing() {
  while (next_leap_ < std::ssize(board_.piece().leaps)) {
    ++trace_.last_step;
    const Move move = traced_leap(board_, trace_, entry(in_hand_), next_leap_++);
    if (move.verdict == Verdict::legal) return move.to;
  }
  return std::nullopt;
}

// The step that found an entry tells which point was in hand, so parents need no table.
void Tracer::add_parents(Route& route, int index) const {
  while (index != none) {
    const Entry& child = entry(index);
    route.push_back(board_.size().point_at(child.point));
    index = child.found_at == 0 ? none : trace_.turns[turn_at(trace_, child.found_at)].entry;
  }
}

void Tracer::meet(int index) {
  const bool is_forward = entry(in_hand_).direction == Direction::forward;
  Route& route = trace_.routes.front();
  add_parents(route, is_forward ? in_hand_ : index);
  std::ranges::reverse(route);
  trace_.meeting = static_cast<int>(route.size()) - (is_forward ? 0 : 1);
  add_parents(route, is_forward ? index : in_hand_);
}

Trace Tracer::finish() {
  if (trace_.is_shared()) {
    for (std::size_t i = 0; i < starts_.size(); ++i) add_parents(trace_.routes[i], entry_at(starts_[i]));
  } else if (const int last = entry_at(goal_); last != none && entry(last).direction == Direction::forward) {
    add_parents(trace_.routes.front(), last);
    std::ranges::reverse(trace_.routes.front());
  }
  return std::move(trace_);
}

}  // namespace tiaoma
