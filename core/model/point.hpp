#pragma once

#include <compare>

namespace tiaoma {

// A place on a board, with (1,1) at the top left, or the offset between two places.
struct Point {
  int row = 0;
  int col = 0;

  friend constexpr auto operator<=>(Point, Point) = default;
  friend constexpr Point operator+(Point a, Point b) { return {a.row + b.row, a.col + b.col}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.row - b.row, a.col - b.col}; }
};

// A board's extent, and the row-major index that every mask and table uses.
struct Size {
  int rows = 0;
  int cols = 0;

  [[nodiscard]] constexpr int area() const { return rows * cols; }
  [[nodiscard]] constexpr bool contains(Point p) const {
    return p.row >= 1 && p.row <= rows && p.col >= 1 && p.col <= cols;
  }
  [[nodiscard]] constexpr int index_of(Point p) const { return (p.row - 1) * cols + (p.col - 1); }
  [[nodiscard]] constexpr Point point_at(int index) const { return {index / cols + 1, index % cols + 1}; }

  friend constexpr bool operator==(Size, Size) = default;
};

}  // namespace tiaoma
