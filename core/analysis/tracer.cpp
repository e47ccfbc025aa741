#include "analysis/tracer.hpp"

#include <algorithm>
#include <array>

namespace tiaoma {
namespace {

struct Algorithm {
  QuestionKind question;
  std::string_view name;
  void (*run)(Tracer&);
  Structure structure;
  bool serves_all_starts = false;
  Result<> (*check)(const Board&) = nullptr;  // refuses a board on which it could be wrong
};

constexpr auto algorithms = std::to_array<Algorithm>({
    {QuestionKind::route, "bfs", trace_breadth_first, Structure::queue, true},
    {QuestionKind::route, "dfs", trace_depth_first, Structure::stack},
    {QuestionKind::route, "two-ended", trace_two_ended, Structure::two_queues},
    {QuestionKind::route, "astar", trace_a_star, Structure::priority_queue},
    {QuestionKind::spread, "bfs", trace_breadth_first, Structure::queue, true},
    {QuestionKind::regions, "bfs", trace_flood_by_queue, Structure::queue, true, check_leaps_reverse},
    {QuestionKind::regions, "dfs", trace_flood_by_stack, Structure::stack, true, check_leaps_reverse},
    {QuestionKind::tour, "backtrack", trace_backtracking, Structure::stack},
    {QuestionKind::tour, "warnsdorff", trace_warnsdorff, Structure::ranked_stack},
});

Result<Trace> record(const Board& board, const Task& task, const Algorithm& algorithm) {
  if (algorithm.check != nullptr) {
    if (auto checked = algorithm.check(board); !checked) return pass_on(checked);
  }
  const std::span starts(task.starts);
  Tracer tracer(board, task, algorithm.serves_all_starts ? starts : starts.first(1), algorithm.structure);
  algorithm.run(tracer);
  return tracer.finish();
}

}  // namespace

std::string searches_for(QuestionKind question) {
  std::string names;
  for (const Algorithm& algorithm : algorithms) {
    if (algorithm.question == question) names.append(names.empty() ? "" : " ").append(algorithm.name);
  }
  return names;
}

Result<Trace> trace_search(const Board& board, const Task& task, std::string_view algorithm) {
  for (const Algorithm& row : algorithms) {
    if (row.question == task.question && row.name == algorithm) return record(board, task, row);
  }
  const std::string names = searches_for(task.question);
  if (names.empty()) return fail("bad-argument.no-search", {name_of(task.question)});
  return fail("bad-argument.choice", {"algorithm", names});
}

Tracer::Tracer(const Board& board, const Task& task, std::span<const Point> starts, Structure structure)
    : board_(board),
      task_(task),
      starts_(starts),
      has_goal_(mask_of(task.goals, board.size())),
      trace_{.question = task.question, .structure = structure} {
  latest_.assign(board.size().area(), none);
  if (task.question == QuestionKind::spread) return;
  for (std::size_t i = 0; i < starts.size(); ++i) trace_.routes.emplace_back();
}

bool Tracer::has_arrived() const {
  if (is_shared()) return std::ranges::all_of(starts_, [&](Point p) { return entry_at(p) != none; });
  if (trace_.entries.empty()) return false;
  const Entry& last = trace_.entries.back();
  return last.direction == Direction::forward && has_goal_[last.point] != 0;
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
  if (!board_.has_obstacle(p) && entry_at(p) == none)
    add(p, {.estimate = static_cast<std::int16_t>(estimate), .direction = direction});
}

int Tracer::scan_to(Point p) {
  trace_.turns.push_back({++trace_.last_step, entry_count(), 0, true, Event::scan});
  add(p, {});
  return entry_count() - 1;
}

int Tracer::add_landing(Point p, int estimate) {
  const Entry& from = entry(in_hand_);
  add(p, {.moves = from.moves + 1,
          .estimate = static_cast<std::int16_t>(estimate),
          .direction = from.direction});
  return entry_count() - 1;
}

int Tracer::choose_landing(Point p, int estimate) {
  ++trace_.last_step;
  return add_landing(p, estimate);
}

void Tracer::remove(int index) {
  trace_.entries[index].left_at = trace_.last_step + 1;
}

void Tracer::unmark(int index) {
  remove(index);
  latest_[entry(index).point] = none;
}

void Tracer::begin_turn(int index, bool opens_layer, int first_leap) {
  const Event event = first_leap == 0 ? Event::take : Event::back;
  trace_.turns.push_back(
      {++trace_.last_step, index, static_cast<std::uint8_t>(first_leap), opens_layer, event});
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

// Most leaps land on a point that has a number. Looking at that first spares testing their legs.
std::optional<Point> Tracer::next_new_landing() {
  const auto [rows, cols] = board_.size();
  const Entry& from = entry(in_hand_);
  const std::span leaps = board_.piece().leaps;
  const Point at{from.point / cols, from.point % cols};
  while (next_leap_ < std::ssize(leaps)) {
    ++trace_.last_step;
    const int n = next_leap_++;
    const auto [row, col] = at + landing_of(leaps[traced_leap_index(board_, trace_, n)], from.direction);
    if (row < 0 || row >= rows || col < 0 || col >= cols || latest_[row * cols + col] != none) continue;
    if (const Move move = traced_leap(board_, trace_, from, n); move.verdict == Verdict::legal)
      return move.to;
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

void Tracer::end_route_at(int index) {
  add_parents(trace_.routes.front(), index);
  std::ranges::reverse(trace_.routes.front());
}

Trace Tracer::finish() {
  if (is_shared()) {
    for (std::size_t i = 0; i < starts_.size(); ++i) add_parents(trace_.routes[i], entry_at(starts_[i]));
  } else if (has_arrived()) {
    end_route_at(entry_count() - 1);
  }
  if (!trace_.routes.empty() && std::ranges::none_of(trace_.routes, &Route::empty))
    trace_.ending = Event::found;
  return std::move(trace_);
}

}  // namespace tiaoma
