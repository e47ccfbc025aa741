#include <algorithm>
#include <array>

#include "judge/testgen/testgen.hpp"
#include "notation/piece_text.hpp"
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

// Edges get more than their share, since that is where bounds go wrong.
int random_coordinate(int side, Random& random) {
  if (random.one_in(4)) return random.one_in(2) ? 1 : side;
  return random.between(1, side);
}

Point random_point(Size size, Random& random) {
  return {random_coordinate(size.rows, random), random_coordinate(size.cols, random)};
}

Size random_size(const TestLimits& limits, Scale scale, Random& random) {
  const auto side = [&](int most) {
    // No piece has a move on a smaller board, and a solvable case needs one.
    const int least = limits.solvable ? 3 : limits.min_side;
    most = std::clamp(most, least, limits.max_side);
    if (scale.exact || limits.sizing == Sizing::fixed) return most;
    const int one = random.between(limits.min_side, most);
    return std::max(one, random.between(limits.min_side, most));
  };
  const int rows = side(scale.size.rows);
  return {rows, limits.sizing == Sizing::square ? rows : side(scale.size.cols)};
}

// Half stand close to the start or the goal where there are few, as only there do they change an answer.
Point random_obstacle(const Case& question, bool few, Random& random) {
  if (!few || random.one_in(2))
    return {random.between(1, question.size.rows), random.between(1, question.size.cols)};
  const Point centre = random.one_in(2) ? question.start : question.goal;
  return centre + Point{random.between(-2, 2), random.between(-2, 2)};
}

void add_obstacles(Case& question, const TestLimits& limits, Random& random) {
  const Size size = question.size;
  const int wanted = (size.area() * random.between(0, 7) + 10) / 20;
  const int count = std::clamp(wanted, limits.min_obstacles, limits.max_obstacles);
  std::vector<bool> taken(size.area());
  taken[size.index_of(question.start)] = taken[size.index_of(question.goal)] = true;
  for (int tries = 4 * count; tries > 0 && std::ssize(question.obstacles) < count; --tries) {
    const Point p = random_obstacle(question, count <= 10, random);
    if (!size.contains(p) || taken[size.index_of(p)]) continue;
    taken[size.index_of(p)] = true;
    question.obstacles.emplace_back(p);
  }
}

Case random_case(const Format& format, Scale scale, Random& random) {
  const TestLimits& limits = format.tests;
  Case question{.size = random_size(limits, scale, random)};
  question.start = limits.corner_start ? Point{1, 1} : random_point(question.size, random);
  question.goal = format.question == Question::table ? question.start : random_point(question.size, random);
  if (limits.corner_goal) question.goal = {1, 1};
  // A pawn's board has no size of its own, and its largest counts are in the far corner.
  if (format.question == Question::pawn_routes && (scale.exact || random.one_in(2)))
    question.goal = {question.size.rows, question.size.cols};
  if (limits.max_obstacles > 0) add_obstacles(question, limits, random);
  // On a board of fixed size, the scale has only said how far out the points lie.
  if (limits.sizing == Sizing::fixed) question.size = {limits.max_side, limits.max_side};
  return question;
}

Piece random_piece(const Format& format, Scale scale, Random& random) {
  if (!format.piece.empty()) return piece_named(format.piece);
  static constexpr std::array leapers{"N", "C", "Z", "(1,4)"};
  const bool roomy = std::min(scale.size.rows, scale.size.cols) >= 6;
  return piece_named(leapers[roomy ? random.between(0, 3) : 0]);
}

// Programs differ on a start that the horse guards, and the statement is silent.
bool suits_pawn(const Case& question) {
  return question.goal.row > 1 && question.goal.col > 1 &&
         std::ranges::count(guarded_by(question.obstacles.front()), question.start) == 0;
}

}  // namespace

bool meets_constraints(const Case& question, const Format& format, const Piece& piece) {
  const TestLimits& limits = format.tests;
  const Size size = question.size;
  if (!has_allowed_size(size, limits) || !size.contains(question.start) || !size.contains(question.goal))
    return false;
  if (!Size{limits.max_side, limits.max_side}.contains(question.start)) return false;
  if (limits.corner_start && question.start != Point{1, 1}) return false;
  if (limits.corner_goal && question.goal != Point{1, 1}) return false;
  if (format.question == Question::table && question.goal != question.start) return false;
  if (!within(std::ssize(question.obstacles), limits.min_obstacles, limits.max_obstacles)) return false;
  const auto is_taken = [&](Point p) { return p == question.start || p == question.goal; };
  if (std::ranges::any_of(question.obstacles, is_taken)) return false;
  if (format.question == Question::pawn_routes) return suits_pawn(question);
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

Input random_input(const Format& format, Scale scale, Random& random) {
  Input input{.format = &format, .piece = random_piece(format, scale, random)};
  const int cases = std::clamp(scale.cases, format.tests.min_cases, format.tests.max_cases);
  while (std::ssize(input.cases) < cases) {
    Case question = random_case(format, scale, random);
    if (meets_constraints(question, format, input.piece)) input.cases.push_back(std::move(question));
  }
  return input;
}

Input stress_input(const Format& format, std::uint32_t seed, std::uint32_t round) {
  static constexpr std::array sides{4, 5, 6, 8, 5, 10, 7, 20, 12, 40};
  Random random(seed, round);
  const int side = round % 25 == 24 ? format.tests.max_side : sides[round % sides.size()];
  const int cases = random.between(1, std::min(format.tests.max_cases, most_varied_cases));
  return random_input(format, {{side, side}, cases}, random);
}

}  // namespace tiaoma::judge
