#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "model/board.hpp"
#include "model/limits.hpp"
#include "search/distances.hpp"

namespace tiaoma {

// Both ends included; empty when there is none.
using Route = std::vector<Point>;

// Distances to the goals for a rectangle of the board. They are exact on the shortest routes from the start
// in question. Elsewhere they may be too long, or no_route.
struct PartDistances {
  Distances table;
  Point shift;  // from a point of the table to that point of the board

  [[nodiscard]] int index_of(Point p) const { return table.size.index_of(p - shift); }
  [[nodiscard]] int at(Point p) const {
    return table.size.contains(p - shift) ? table.at(p - shift) : no_route;
  }
  [[nodiscard]] Point point_at(int index) const { return table.size.point_at(index) + shift; }
};

// Bit i stands for the piece's leap i.
using LeapSet = std::uint64_t;
static_assert(limits::leaps <= 64);

// A million points may have 64 leaps each, which would not fit in memory as a list.
struct LeapsFrom {
  Point from;
  LeapSet leaps = 0;

  bool operator==(const LeapsFrom&) const = default;
};

// The shortest routes from a start to a goal, or to the nearest of several. It borrows the board.
class Routes {
 public:
  Routes(const Board& board, std::shared_ptr<const PartDistances> to_goal, Point start,
         std::span<const Point> goals);

  [[nodiscard]] Size size() const { return board_.size(); }
  [[nodiscard]] Point start() const { return start_; }
  // The fewest moves, or no_route.
  [[nodiscard]] int length() const { return to_goal_->at(start_); }

  [[nodiscard]] const PartDistances& distances() const { return *to_goal_; }

  // The points that are one move nearer the goal than `at`, which is on a route, as indices into distances().
  // They are written into `room`, in the order of the leaps.
  using IndexRoom = std::array<int, limits::leaps>;
  std::span<const int> next_indices(Point at, IndexRoom& room) const;

  // Fills `next` with the same points: closest to the straight line from start to goal
  // first, then by row and column. Links store route numbers, so this order can never change.
  void next_points(Point at, std::vector<Point>& next) const;

  // Route 0, which needs no count.
  [[nodiscard]] Route first() const;

  // The points on any shortest route; element d holds those that are d moves from the goal.
  [[nodiscard]] std::vector<std::vector<Point>> layers() const;

  // Every leap of every shortest route, by the point that it leaves.
  [[nodiscard]] std::vector<LeapsFrom> all_leaps() const;

 private:
  [[nodiscard]] LeapSet leaps_toward_goal(Point at) const;

  const Board& board_;
  std::shared_ptr<const PartDistances> to_goal_;
  Point start_;
  Point goal_;  // the end of the straight line that routes keep close to
};

}  // namespace tiaoma
