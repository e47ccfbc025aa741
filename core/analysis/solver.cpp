#include "analysis/solver.hpp"

#include <algorithm>

namespace tiaoma {
namespace {

// What it costs to prepare a part of the board for a search, in points searched.
constexpr int trip_overhead = 4096;

struct Corners {
  Point first;
  Point last;
};

// The part of the board that a route between these points cannot leave, if it travels at most `span` rows or
// columns. It has the legs of the route's leaps too, since they lie between a leap's ends.
Corners part_for_trip(Size size, Point from, Point to, int span) {
  const Point sum = from + to;
  return {{std::max((sum.row - span) / 2, 1), std::max((sum.col - span) / 2, 1)},
          {std::min((sum.row + span) / 2, size.rows), std::min((sum.col + span) / 2, size.cols)}};
}

}  // namespace

// The old table is freed before the search, unless some Routes still has it, so that a large board seldom
// holds two.
PartDistances& Solver::new_table() {
  to_goals_ = std::make_shared<PartDistances>();
  return *to_goals_;
}

void Solver::turn_to(std::span<const Point> goals) {
  if (std::ranges::equal(goals, goals_)) return;
  goals_.assign(goals.begin(), goals.end());
  is_whole_ = false;
  trip_start_.reset();
  spent_ = 0;
}

const Distances& Solver::distances_to(std::span<const Point> goals) {
  turn_to(goals);
  if (!is_whole_) {
    PartDistances& found = new_table();
    found.table = search_.distances_to(goals);
    is_whole_ = true;
  }
  return to_goals_->table;
}

// Searches only as far as the routes from this start can go. It declines once such searches have cost as much
// as one of the whole board, which then serves every start.
bool Solver::search_trip(Point start) {
  const Size size = board_.size();
  spent_ += trip_overhead;
  if (spent_ > size.area()) return false;
  trip_start_ = start;
  PartDistances& found = new_table();
  const int reach = reach_of(board_.piece());
  // A longer trip may go anywhere, so its length is not worth finding.
  const int longest = std::max(size.rows, size.cols) / reach;
  const auto steps = goals_.size() == 1 ? search_.steps_up_to(start, goals_[0], longest) : std::nullopt;
  if (steps == no_route || board_.has_obstacle(start)) return true;
  const auto [first, last] = steps ? part_for_trip(size, start, goals_[0], *steps * reach) : Corners{};
  const Point shift = first - Point{1, 1};
  // Preparing a large part would cost more than it saves.
  if (!steps || 2 * (last.row - shift.row) * (last.col - shift.col) > size.area()) {
    found = {search_.distances({goals_, Direction::backward, start})};
  } else {
    const Board part = board_.part(first, last);
    const Point goal = goals_[0] - shift;
    found = {Search(part).distances({{&goal, 1}, Direction::backward, start - shift}), shift};
  }
  spent_ += found.table.size.area();
  return true;
}

Routes Solver::routes(Point start, std::span<const Point> goals) {
  turn_to(goals);
  if (!is_whole_ && trip_start_ != start && !search_trip(start)) distances_to(goals);
  return {board_, to_goals_, start, goals};
}

Collector& Solver::collector(std::span<const Point> flags) {
  return collector_ && collector_->is_for(flags) ? *collector_ : collector_.emplace(*this, flags);
}

}  // namespace tiaoma
