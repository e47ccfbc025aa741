#pragma once

#include <vector>

#include "model/piece.hpp"
#include "model/point.hpp"

// A slow solver that is plainly right. It shares value types with the core, and no logic.
namespace tiaoma::naive {

struct OneWayLeap {
  Point offset;
  bool blockable = false;
};

struct World {
  Size size;
  std::vector<Atom> atoms;
  std::vector<std::vector<bool>> obstacles;  // [row - 1][col - 1]
  std::vector<OneWayLeap> one_way;

  [[nodiscard]] bool is_free(Point p) const;
  [[nodiscard]] bool is_legal(Point from, Point to) const;
  // Where a piece on this point can go, in row and column order.
  [[nodiscard]] std::vector<Point> successors(Point from) const;
  [[nodiscard]] std::vector<Point> points() const;
};

// Row-major, with -1 for no route.
std::vector<int> distances_from(const World& world, Point start);
std::vector<int> distances_to(const World& world, Point goal);

// Every shortest route, in the order that route numbers follow. Only for small boards.
std::vector<std::vector<Point>> all_routes(const World& world, Point start, Point goal);

}  // namespace tiaoma::naive
