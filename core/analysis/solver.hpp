#pragma once

#include <optional>
#include <span>
#include <vector>

#include "analysis/collect.hpp"
#include "analysis/routes.hpp"
#include "search/search.hpp"

namespace tiaoma {

// Owns a board, and what has been found out about it. Points must be on the board.
class Solver {
 public:
  explicit Solver(Board board) : board_(std::move(board)), search_(board_) {}
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;

  [[nodiscard]] const Board& board() const { return board_; }
  Search& search() { return search_; }

  // To the nearest goal. The distances are valid until this solver is asked about other goals.
  const Distances& distances_to(std::span<const Point> goals);
  Routes routes(Point start, std::span<const Point> goals);
  const Distances& distances_to(Point goal) { return distances_to(std::span(&goal, 1)); }
  Routes routes(Point start, Point goal) { return routes(start, std::span(&goal, 1)); }

  // Valid until this solver is asked about other flags.
  Collector& collector(std::span<const Point> flags);

 private:
  void turn_to(std::span<const Point> goals);
  PartDistances& new_table();
  bool search_trip(Point start);

  Board board_;
  Search search_;
  // Kept because the goals seldom change between questions: dragging a piece soon needs no new search.
  std::vector<Point> goals_;
  std::shared_ptr<PartDistances> to_goals_;
  bool is_whole_ = false;            // `to_goals_` has every point of the board
  std::optional<Point> trip_start_;  // or else it may have the routes from this point
  int spent_ = 0;                    // points searched for single trips to these goals
  std::optional<Collector> collector_;
};

}  // namespace tiaoma
