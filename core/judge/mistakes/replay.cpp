#include "judge/mistakes/replay.hpp"

#include <algorithm>

#include "judge/answer_text.hpp"
#include "judge/answers.hpp"

namespace tiaoma::judge {
namespace {

// On the open board, the near edges bear only on points this close to the corner.
constexpr int corner_side = 12;

Size swapped(Size size) {
  return {size.cols, size.rows};
}

}  // namespace

Replay::Replay(const Input& input, const Rules& rules)
    : input_(input), rules_(rules), piece_(piece_under(rules, input_.piece)) {}

std::string Replay::answer(std::size_t index) {
  const Format& format = *input_.format;
  const Case question = as_read(index);
  const std::string_view none = unreachable();
  std::string text;
  if (format.question == Question::table) {
    put_table(table_of(question, index), none, text);
  } else if (format.question == Question::route) {
    const Walk walk = walk_between(question, index);
    const std::int64_t count = walk.routes_to(rules_.from_goal ? question.start : question.goal);
    put_route(format, decimal(count), route_in(walk, question), none, text);
  } else {
    put_steps(format, question, counted(steps_of(question, index)), none, text);
  }
  return text;
}

std::string Replay::entry(std::size_t index, Point p) {
  Case question = as_read(index);
  const Size size = question.size;
  question.goal = rules_.swap == Swap::shape ? swapped(size).point_at(size.index_of(p)) : p;
  std::string text;
  put_steps(*input_.format, question, counted(steps_of(question, index)), unreachable(), text);
  return text;
}

std::vector<Point> Replay::route(std::size_t index, Point goal) {
  Case question = input_.cases[index];
  if (rules_.swap == Swap::reading || !check_page_size(question.size)) return {};
  question.goal = goal;
  return route_in(walk_between(question, index), question);
}

Case Replay::as_read(std::size_t index) const {
  Case question = input_.cases[index];
  if (rules_.swap != Swap::reading) return question;
  const Size size = question.size;
  const auto wrapped = [&](Point p) { return swapped(size).point_at(size.index_of(p)); };
  question.size = swapped(size);
  question.start = wrapped(question.start);
  question.goal = wrapped(question.goal);
  for (Cell& obstacle : question.obstacles) obstacle = wrapped(obstacle);
  return question;
}

Ground Replay::ground_of(const Case& question, std::size_t index) {
  const bool swaps = rules_.swap == Swap::bounds || rules_.swap == Swap::shape;
  const Size size = swaps ? swapped(question.size) : question.size;
  return {rules_.keeps_obstacles ? board_with_earlier_obstacles(index)
                                 : board_.emplace(board_of(question, piece_)),
          Point{1, 1} - rules_.before, Point{size.rows, size.cols} + rules_.after, rules_.lands_on_obstacles};
}

const Board& Replay::board_with_earlier_obstacles(std::size_t index) {
  if (!board_ || index + 1 < cases_on_board_) {
    Case widest;
    for (const Case& question : input_.cases) {
      widest.size = {std::max(widest.size.rows, question.size.rows),
                     std::max(widest.size.cols, question.size.cols)};
    }
    board_.emplace(board_of(widest, piece_));
    cases_on_board_ = 0;
  }
  Board& board = *board_;
  for (; cases_on_board_ <= index; ++cases_on_board_) {
    for (const Point p : input_.cases[cases_on_board_].obstacles) board.set_obstacle(p);
  }
  return board;
}

Walk Replay::walk_between(const Case& question, std::size_t index) {
  const Ground ground = ground_of(question, index);
  const bool counting = input_.format->question == Question::route;
  if (rules_.from_goal) return {ground, question.goal, question.start, counting};
  return {ground, question.start, question.goal, counting};
}

std::vector<Point> Replay::route_in(const Walk& walk, const Case& question) const {
  std::vector<Point> route = walk.route_to(rules_.from_goal ? question.start : question.goal);
  if (rules_.from_goal) std::ranges::reverse(route);
  return route;
}

std::int64_t Replay::steps_of(const Case& question, std::size_t index) {
  if (input_.format->question == Question::open_steps &&
      !Size{corner_side, corner_side}.contains(question.start)) {
    return open_steps_of(input_, index);
  }
  return walk_between(question, index).steps_to(rules_.from_goal ? question.start : question.goal);
}

Distances Replay::table_of(const Case& question, std::size_t index) {
  const Walk walk(ground_of(question, index), question.start, std::nullopt, false);
  const Size size = rules_.swap == Swap::shape ? swapped(question.size) : question.size;
  Distances table{size, std::vector<std::int32_t>(size.area())};
  for (int at = 0; at < size.area(); ++at)
    table.steps[at] = static_cast<std::int32_t>(counted(walk.steps_to(size.point_at(at))));
  return table;
}

std::string_view Replay::unreachable() const {
  return rules_.unreachable.empty() ? input_.format->unreachable : rules_.unreachable;
}

std::int64_t Replay::counted(std::int64_t steps) const {
  const bool adds_one = rules_.counts_points && steps != no_route && (steps != 0 || !rules_.knows_zero);
  return adds_one ? steps + 1 : steps;
}

}  // namespace tiaoma::judge
