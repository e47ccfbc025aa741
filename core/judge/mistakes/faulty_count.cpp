#include "judge/mistakes/faulty_count.hpp"

#include <algorithm>

namespace tiaoma::judge {

std::int64_t faulty_count(const Case& question, const MistakeVariant& variant) {
  std::vector<Point> guarded = guarded_by(question.obstacles.front());
  if (variant.unguarded >= 0) guarded.erase(guarded.begin() + variant.unguarded);
  // One row of the table at a time. Column 0 stays empty.
  std::vector<std::uint64_t> routes(question.goal.col + 1);
  routes[1] = 1;
  for (int row = 1; row <= question.goal.row; ++row) {
    for (int col = 1; col <= question.goal.col; ++col) {
      routes[col] += routes[col - 1];
      if (variant.fills_edges && (row == 1 || col == 1)) routes[col] = 1;
      if (std::ranges::count(guarded, Point{row, col}) > 0) routes[col] = 0;
    }
  }
  const std::uint64_t count = routes.back();
  return variant.has_32_bits ? static_cast<std::int32_t>(count) : static_cast<std::int64_t>(count);
}

}  // namespace tiaoma::judge
