#pragma once

#include <span>
#include <vector>

#include "judge/mistakes/faulty_bfs.hpp"
#include "search/distances.hpp"

namespace tiaoma::judge {

// A search from any number of points, as students write it. Its marks stay from one fill to the next.
class FaultyFlood {
 public:
  // `size` is the case's own. Beyond it a program finds its array empty, which some take for a free point.
  FaultyFlood(const FaultyBoard& faulty, Size size, bool is_outside_free);

  // Gives each of these the distance 0, and does not spread from them.
  void mark(std::span<const Point> points);
  // Spreads from the origins, which it never tests, over what is open. Returns how many points it went over.
  int fill(std::span<const Point> origins);

  // Whether a fill may still land on this point of the case.
  [[nodiscard]] bool is_open(Point p) const { return steps_[index_of(p)] == no_route; }
  [[nodiscard]] int marked() const;
  // Of the case's own points.
  [[nodiscard]] Distances table() const;

 private:
  [[nodiscard]] int index_of(Point p) const { return room_.index_of(p + Point{margin_, margin_}); }
  [[nodiscard]] bool is_blocked(int from, const Leap& leap) const;

  const Board& board_;
  Size size_;
  // A fill may stand one point outside the case, and leaps from there need no bounds check.
  int margin_;
  Size room_;
  std::vector<std::int32_t> steps_;  // no_route where a fill may still land
  std::vector<int> queue_;
};

}  // namespace tiaoma::judge
