#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "analysis/trace.hpp"

namespace tiaoma {

// The names of the searches that answer a question, split by spaces, with the usual one first. It may be
// empty.
std::string searches_for(QuestionKind question);

// Records one of those searches. The task must be valid for the board, as make_puzzle leaves it.
// A route is for the first start, except that in bfs several starts share one search from the flags.
// A flood fill gives "bad-argument.one-way" if some legal leap cannot be made back, with the row and column
// of its two ends.
Result<Trace> trace_search(const Board& board, const Task& task, std::string_view algorithm);

// What a search works with. It keeps the numbered points and counts the steps, so that a search need only
// decide which point comes next, and when to stop. An entry is named by its index: they come in the order
// found.
class Tracer {
 public:
  static constexpr int none = -1;

  Tracer(const Board& board, const Task& task, std::span<const Point> starts, Structure structure);

  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] std::span<const Point> starts() const { return starts_; }
  [[nodiscard]] std::span<const Point> goals() const { return task_.goals; }
  [[nodiscard]] bool is_closed() const { return task_.closed; }
  [[nodiscard]] bool is_shared() const { return trace_.is_shared(); }
  [[nodiscard]] int entry_count() const { return static_cast<int>(trace_.entries.size()); }
  [[nodiscard]] const Entry& entry(int index) const { return trace_.entries[index]; }
  // A point's latest entry, or none.
  [[nodiscard]] int entry_at(Point p) const { return latest_[board_.size().index_of(p)]; }
  // The same for all points, row-major.
  [[nodiscard]] std::span<const std::int32_t> latest_entries() const { return latest_; }
  // Whether the latest entry is on a flag or, in a shared search, every start has one. Never without flags.
  [[nodiscard]] bool has_arrived() const;

  // Numbers a point 0, unless it holds an obstacle or has a number. Origins come before the first turn.
  void add_origin(Point p, Direction direction, int estimate = 0);
  // Makes a free point the origin of a new region, in a turn of its own, and returns its entry.
  int scan_to(Point p);
  // Numbers a landing one more than the point in hand, and returns its entry.
  int add_landing(Point p, int estimate = 0);
  // The same in a step of its own, for a landing that was picked after all the leaps were tried.
  int choose_landing(Point p, int estimate);
  // The entry stops waiting at the next step.
  void remove(int index);
  // It loses its number too, so that another route may use its point.
  void unmark(int index);

  // Takes a point in hand, to try its leaps from `first_leap` on.
  void begin_turn(int index, bool opens_layer, int first_leap = 0);
  // Tries leaps of the point in hand until one is legal. Gives nothing once all are tried.
  std::optional<Point> next_landing();
  // The same, until one is legal and lands on a point that has no number.
  std::optional<Point> next_new_landing();
  [[nodiscard]] int leaps_tried() const { return next_leap_; }

  // The point in hand has reached this entry of a search from the other end.
  void meet(int index);
  // The answer is the route from the origin to this entry.
  void end_route_at(int index);
  // Gives up, with ways still untried.
  void stop() { trace_.ending = Event::stopped; }

  Trace finish();

 private:
  void add(Point p, Entry entry);
  void add_parents(Route& route, int index) const;

  const Board& board_;
  const Task& task_;
  std::span<const Point> starts_;
  std::vector<std::uint8_t> has_goal_;
  Trace trace_;
  std::vector<std::int32_t> latest_;
  int in_hand_ = none;
  int next_leap_ = 0;
};

// Each has a file in searches/, and a row in tracer.cpp.
void trace_breadth_first(Tracer& tracer);
void trace_depth_first(Tracer& tracer);
void trace_two_ended(Tracer& tracer);
void trace_a_star(Tracer& tracer);
void trace_flood_by_queue(Tracer& tracer);
void trace_flood_by_stack(Tracer& tracer);
void trace_backtracking(Tracer& tracer);
void trace_warnsdorff(Tracer& tracer);

// The loops of the first two, from this entry on, until they arrive or run out of points.
void search_by_queue(Tracer& tracer, int first);
void search_by_stack(Tracer& tracer, int first);

// A flood fill finds the regions only if every legal leap can be made back.
Result<> check_leaps_reverse(const Board& board);

}  // namespace tiaoma
