#include "naive.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>
#include <tuple>

namespace tiaoma::naive {
namespace {

using Graph = std::map<Point, std::vector<Point>>;

std::vector<int> spread(const World& world, Graph graph, Point origin) {
  std::map<Point, int> found;
  std::set<Point> layer;
  if (world.is_free(origin)) layer.insert(origin);
  for (int steps = 0; !layer.empty(); ++steps) {
    for (const Point p : layer) found[p] = steps;
    std::set<Point> next;
    for (const Point p : layer) {
      for (const Point q : graph[p]) {
        if (!found.contains(q)) next.insert(q);
      }
    }
    layer = next;
  }
  std::vector<int> table;
  for (const Point p : world.points()) table.push_back(found.contains(p) ? found[p] : -1);
  return table;
}

// After i of its `longer` steps, a leap has drifted sideways only by what the straight part leaves over.
bool path_is_clear(const World& world, Point from, Point to) {
  const int rows = std::abs(to.row - from.row);
  const int cols = std::abs(to.col - from.col);
  const int longer = std::max(rows, cols);
  for (int i = 1; i < longer; ++i) {
    const int down = std::max(0, i - (longer - rows));
    const int across = std::max(0, i - (longer - cols));
    const Point passed{from.row + (to.row < from.row ? -down : down),
                       from.col + (to.col < from.col ? -across : across)};
    if (!world.is_free(passed)) return false;
  }
  return true;
}

}  // namespace

bool World::is_free(Point p) const {
  return p.row > 0 && p.col > 0 && p.row <= size.rows && p.col <= size.cols &&
         !obstacles[p.row - 1][p.col - 1];
}

bool World::is_legal(Point from, Point to) const {
  const int rows = std::abs(to.row - from.row);
  const int cols = std::abs(to.col - from.col);
  const auto passes = [&](bool blockable) { return !blockable || path_is_clear(*this, from, to); };
  const auto by_atom = [&](const Atom& atom) {
    return std::max(rows, cols) == atom.longer && std::min(rows, cols) == atom.shorter &&
           passes(atom.blockable);
  };
  const auto by_leap = [&](const OneWayLeap& leap) {
    return from + leap.offset == to && passes(leap.blockable);
  };
  return is_free(from) && is_free(to) &&
         (std::ranges::any_of(atoms, by_atom) || std::ranges::any_of(one_way, by_leap));
}

std::vector<Point> World::successors(Point from) const {
  std::set<Point> found;
  for (const Atom& atom : atoms) {
    for (const int a : {atom.longer, -atom.longer}) {
      for (const int b : {atom.shorter, -atom.shorter}) {
        for (const Point to : {Point{from.row + a, from.col + b}, Point{from.row + b, from.col + a}}) {
          if (is_legal(from, to)) found.insert(to);
        }
      }
    }
  }
  for (const OneWayLeap& leap : one_way) {
    if (is_legal(from, from + leap.offset)) found.insert(from + leap.offset);
  }
  return {found.begin(), found.end()};
}

std::vector<Point> World::points() const {
  std::vector<Point> all;
  for (int row = 1; row <= size.rows; ++row) {
    for (int col = 1; col <= size.cols; ++col) all.push_back({row, col});
  }
  return all;
}

std::vector<int> distances_from(const World& world, Point start) {
  Graph graph;
  for (const Point p : world.points()) graph[p] = world.successors(p);
  return spread(world, std::move(graph), start);
}

std::vector<int> distances_to(const World& world, Point goal) {
  Graph reversed;
  for (const Point p : world.points()) {
    for (const Point q : world.successors(p)) reversed[q].push_back(p);
  }
  return spread(world, std::move(reversed), goal);
}

std::vector<std::vector<Point>> all_routes(const World& world, Point start, Point goal) {
  const std::vector<int> table = distances_to(world, goal);
  const auto left = [&](Point p) { return table[(p.row - 1) * world.size.cols + p.col - 1]; };
  if (left(start) < 0) return {};
  std::vector<std::vector<Point>> routes{{start}};
  for (int steps = left(start); steps > 0; --steps) {
    std::vector<std::vector<Point>> longer;
    for (const auto& route : routes) {
      for (const Point next : world.successors(route.back())) {
        if (left(next) == steps - 1) longer.emplace_back(route).push_back(next);
      }
    }
    routes = longer;
  }
  const auto rank = [&](Point p) {
    const int cross =
        (p.row - start.row) * (goal.col - start.col) - (p.col - start.col) * (goal.row - start.row);
    return std::tuple(std::abs(cross), p.row, p.col);
  };
  std::ranges::sort(routes, [&](const auto& a, const auto& b) {
    return std::ranges::lexicographical_compare(a, b, {}, rank, rank);
  });
  return routes;
}

}  // namespace tiaoma::naive
