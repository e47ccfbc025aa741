#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "analysis/trace.hpp"

namespace tiaoma {

// Records the search of this name: bfs, dfs, two-ended or astar. It is for the first start, except that in
// bfs several starts share one search from the goal. The starts must be free points, and the goal on the
// board.
Result<Trace> trace_search(const Board& board, std::span<const Point> starts, Point goal,
                           std::string_view algorithm);

// What a search works with. It keeps the numbered points and counts the steps, so that a search need only
// decide which point comes next, and when to stop. An entry is named by its index: they come in the order
// found.
class Tracer {
 public:
  static constexpr int none = -1;

  Tracer(const Board& board, std::span<const Point> starts, Point goal, Structure structure);

  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] std::span<const Point> starts() const { return starts_; }
  [[nodiscard]] Point goal() const { return goal_; }
  [[nodiscard]] int entry_count() const { return static_cast<int>(trace_.entries.size()); }
  [[nodiscard]] const Entry& entry(int index) const { return trace_.entries[index]; }
  // A point's latest entry, or none.
  [[nodiscard]] int entry_at(Point p) const { return latest_[board_.size().index_of(p)]; }

  // Numbers a point 0, unless it holds an obstacle. Origins come before the first turn.
  void add_origin(Point p, Direction direction, int estimate = 0);
  // Numbers a landing one more than the point in hand, and returns its entry.
  int add_landing(Point p, int estimate = 0);
  // The entry stops waiting at the next step.
  void remove(int index);

  // Takes a point in hand, to try its leaps from `first_leap` on.
  void begin_turn(int index, bool opens_layer, int first_leap = 0);
  // Tries leaps of the point in hand until one is legal. Gives nothing once all are tried.
  std::optional<Point> next_landing();
  [[nodiscard]] int leaps_tried() const { return next_leap_; }

  // The point in hand has reached this entry of a search from the other end.
  void meet(int index);

  Trace finish();

 private:
  void add(Point p, Entry entry);
  void add_parents(Route& route, int index) const;

  const Board& board_;
  std::span<const Point> starts_;
  Point goal_;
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

}  // namespace tiaoma
