#include <algorithm>
#include <set>

#include "judge/testgen/testgen.hpp"
#include "judge/writer.hpp"

namespace tiaoma::judge {
namespace {

using Cases = std::vector<Case>;

// Moves everything up and left by `shift`, onto a board of this size. Obstacles that fall off are dropped.
Case reframed(Case question, Point shift, Size size) {
  question.size = size;
  question.start = question.start - shift;
  question.goal = question.goal - shift;
  std::erase_if(question.obstacles, [&](Point p) { return !size.contains(p - shift); });
  for (Cell& obstacle : question.obstacles) obstacle = Point(obstacle) - shift;
  return question;
}

Point nearest_on(Size size, Point p) {
  return {std::clamp(p.row, 1, size.rows), std::clamp(p.col, 1, size.cols)};
}

void add_crops(const Case& question, bool fixed_size, Cases& edits) {
  const Size old = question.size;
  for (int by = std::max(old.rows, old.cols) / 2; by > 0; by /= 2) {
    for (const Point cut : {Point{by, 0}, Point{0, by}, Point{by, by}}) {
      const Size size = fixed_size ? old : Size{old.rows - cut.row, old.cols - cut.col};
      if (size.rows < 1 || size.cols < 1) continue;
      for (const Point shift : {Point{}, Point{cut.row, 0}, Point{0, cut.col}, cut}) {
        Case cropped = reframed(question, shift, size);
        cropped.start = nearest_on(size, cropped.start);
        cropped.goal = nearest_on(size, cropped.goal);
        edits.push_back(std::move(cropped));
      }
    }
  }
}

// Halves, quarters and so on down to single obstacles, as far as that makes no more than a few dozen edits.
void add_clearings(const Case& question, Cases& edits) {
  const auto count = std::ssize(question.obstacles);
  for (auto run = count; run > 0 && count / run <= 32; run /= 2) {
    for (std::ptrdiff_t first = 0; first < count; first += run) {
      std::vector<Cell>& obstacles = edits.emplace_back(question).obstacles;
      obstacles.erase(obstacles.begin() + first, obstacles.begin() + std::min(first + run, count));
    }
  }
}

// A leap along the route keeps most of a mistake's effect, and lets the board be cropped next.
void add_moves(const Case& question, const Piece& piece, Cases& edits) {
  std::vector<Point> offsets{{-1, 0}, {0, -1}};
  for (const Leap& leap : piece.leaps) offsets.push_back(leap.offset);
  for (const Point offset : offsets) {
    edits.emplace_back(question).start = question.start + offset;
    edits.emplace_back(question).goal = question.goal + offset;
  }
}

class LighterInputs {
 public:
  explicit LighterInputs(const Input& input) : input_(input), weight_(weight_of(input)) {}

  // Cases `first` to `last`, alone and left out.
  void split_off(std::ptrdiff_t first, std::ptrdiff_t last) {
    Input part = input_;
    part.cases.assign(input_.cases.begin() + first, input_.cases.begin() + last);
    add(part);
    part = input_;
    part.cases.erase(part.cases.begin() + first, part.cases.begin() + last);
    add(part);
  }

  void edit_case(std::size_t index) {
    const Case& question = input_.cases[index];
    Cases edits;
    add_crops(question, input_.format->tests.sizing == Sizing::fixed, edits);
    add_clearings(question, edits);
    add_moves(question, input_.piece, edits);
    Input edited = input_;
    for (Case& edit : edits) {
      edited.cases[index] = std::move(edit);
      add(edited);
    }
  }

  [[nodiscard]] std::vector<std::string> texts() const {
    std::vector<std::string> texts;
    texts.reserve(found_.size());
    for (const auto& candidate : found_) texts.push_back(candidate.second);
    return texts;
  }

 private:
  void add(const Input& input) {
    const std::int64_t weight = weight_of(input);
    if (weight < weight_ && meets_constraints(input)) found_.emplace(weight, Writer::write(input));
  }

  const Input& input_;
  std::int64_t weight_;
  std::set<std::pair<std::int64_t, std::string>> found_;
};

}  // namespace

std::vector<std::string> smaller_inputs(const Input& input) {
  LighterInputs candidates(input);
  const auto count = std::ssize(input.cases);
  // Each candidate is nearly the whole input, so a long one is only cut in halves and quarters.
  const auto shortest_run = count > most_varied_cases ? count / 4 : 1;
  for (auto run = count / 2; run >= shortest_run; run /= 2) {
    for (std::ptrdiff_t first = 0; first < count; first += run)
      candidates.split_off(first, std::min(first + run, count));
  }
  // While there are many cases, editing each of them would be hundreds of wasted runs.
  for (std::ptrdiff_t index = 0; index < count && count <= 4; ++index) candidates.edit_case(index);
  return candidates.texts();
}

}  // namespace tiaoma::judge
