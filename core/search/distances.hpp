#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "model/move.hpp"

namespace tiaoma {

inline constexpr int no_route = -1;

// Whether a table of distances is large enough for its place in memory to matter.
constexpr bool is_huge(Size size) {
  return size.area() > 2'000'000;
}

// Fewest moves for every point of a board, row-major. A maze can pass 65,535, hence 32 bits.
struct Distances {
  Size size;
  std::vector<std::int32_t> steps;

  // no_route everywhere.
  static Distances unreached(Size size);

  [[nodiscard]] int at(Point p) const { return steps[size.index_of(p)]; }
};

// What a search for distances is asked.
struct DistanceQuery {
  std::span<const Point> origins;  // those on obstacles are ignored
  Direction direction = Direction::forward;
  // A free point. The search may stop after its layer, and leave farther points as no_route.
  std::optional<Point> until;

  [[nodiscard]] bool is_met_by(const Distances& so_far) const {
    return until && so_far.at(*until) != no_route;
  }
};

}  // namespace tiaoma
