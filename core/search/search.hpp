#pragma once

#include <memory>
#include <span>

#include "model/board.hpp"
#include "search/distances.hpp"

namespace tiaoma {

// A board prepared for searching. It is the only way to distances, so that the method can change
// without callers knowing. The board must outlive it, unchanged; points must be on the board.
// Making one costs next to nothing: each method builds its tables when it is first needed.
class Search {
 public:
  explicit Search(const Board& board);
  ~Search();

  // The fewest moves, or no_route.
  int steps(Point from, Point to);
  // The same, but it may give up, with nothing, once it knows that more than `most` moves are needed.
  std::optional<int> steps_up_to(Point from, Point to, int most);
  Distances distances_from(Point start);
  // Not the same as distances_from(goal): a leap may have no opposite, or be blocked one way only.
  Distances distances_to(Point goal);
  // From or to the nearest of any number of points, in one search. Those on obstacles are ignored, and
  // repeats do no harm.
  Distances distances_from(std::span<const Point> starts);
  Distances distances_to(std::span<const Point> goals);
  Distances distances(const DistanceQuery& query);

 private:
  class Methods;
  std::unique_ptr<Methods> methods_;
};

}  // namespace tiaoma
