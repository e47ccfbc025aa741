#include "judge/testgen/constraints.hpp"

#include <algorithm>

#include "search/search.hpp"

namespace tiaoma::judge {
namespace {

bool within(std::int64_t value, int low, int high) {
  return value >= low && value <= high;
}

bool has_allowed_size(Size size, const TestLimits& limits) {
  if (limits.sizing == Sizing::fixed) return true;
  if (limits.sizing == Sizing::square && size.rows != size.cols) return false;
  return within(size.rows, limits.min_side, limits.max_side) &&
         within(size.cols, limits.min_side, limits.max_side);
}

}  // namespace

bool meets_constraints(const Case& question, const Format& format, const Piece& piece) {
  const TestLimits& limits = format.tests;
  const Size size = question.size;
  if (!has_allowed_size(size, limits) || !size.contains(question.start) || !size.contains(question.goal))
    return false;
  if (limits.corner_goal && question.goal != Point{1, 1}) return false;
  if (format.question == Question::table && question.goal != question.start) return false;
  if (!within(std::ssize(question.obstacles), limits.min_obstacles, limits.max_obstacles)) return false;
  const auto is_taken = [&](Point p) { return p == question.start || p == question.goal; };
  if (std::ranges::any_of(question.obstacles, is_taken)) return false;
  if (!limits.solvable) return true;
  const Board board = board_of(question, piece);
  return Search(board).steps(question.start, question.goal) > 0;
}

bool meets_constraints(const Input& input) {
  const Format& format = *input.format;
  return within(std::ssize(input.cases), format.tests.min_cases, format.tests.max_cases) &&
         std::ranges::all_of(input.cases,
                             [&](const Case& one) { return meets_constraints(one, format, input.piece); });
}

std::int64_t weight_of(const Input& input) {
  const bool sized = input.format->tests.sizing != Sizing::fixed;
  std::int64_t weight = 0;
  for (const Case& question : input.cases) {
    // Where the points stand only breaks ties, unless there is nothing else to the case.
    weight += 16 * (1 + (sized ? question.size.area() : 0) + std::ssize(question.obstacles));
    for (const Point p : {question.start, question.goal}) weight += std::int64_t{p.row} + p.col;
  }
  return weight;
}

}  // namespace tiaoma::judge
