#include "judge/mistakes/trial.hpp"

#include <algorithm>

#include "judge/question.hpp"
#include "judge/testgen/testgen.hpp"

namespace tiaoma::judge {

Trial::Trial(const Answers& right_answers, std::string_view text, Ending how, Origin from)
    : right(right_answers),
      printed(text),
      output(as_judged(right, text)),
      ending(how == Ending::strayed ? Ending::crash : how),
      has_strayed(how == Ending::strayed),
      origin(from),
      weight(weight_of(input())),
      area(searched_area(input())) {
  if (ending != Ending::done) {
    answers = form().suspects(*this);
    return;
  }
  difference = first_difference(right, output);
  is_aligned = !difference || form().is_aligned(*this);
  answers = form().grade(*this);
}

const AnswerForm& Trial::form() const {
  return *input().format->question->form;
}

std::int64_t searched_area(const Input& input) {
  std::int64_t area = 0;
  for (const Case& test_case : input.cases) {
    const Size room = room_used_by(test_case, *input.format);
    area += room != test_case.size ? room.area() : input.format->question->searched_area(test_case);
  }
  return area;
}

int side_of(const Case& test_case, const Format& format) {
  if (format.question->reach != nullptr) return format.question->reach(test_case);
  const auto& [size, start, goal, offset, obstacles, sources] = test_case;
  if (!format.tests.gives_size() && !format.layout.has_grid())
    return std::max({start.row, start.col, goal.row, goal.col});
  return std::max(size.rows, size.cols);
}

int largest_side_of(const Input& input) {
  int largest = 0;
  for (const Case& test_case : input.cases) largest = std::max(largest, side_of(test_case, *input.format));
  return largest;
}

bool is_same_case(const Case& a, const Case& b, const Format& format) {
  // Where the input gives no size, the board depends on the cases beside it.
  return (format.tests.sizing == Sizing::fixed || a.size == b.size) && a.start == b.start &&
         a.goal == b.goal && a.obstacles == b.obstacles && a.sources == b.sources;
}

const Trial* run_beginning_with(const Trials& trials, const Case& test_case) {
  for (const Trial* trial : trials) {
    const Input& input = trial->input();
    const auto is_it = [&](const Case& other) { return is_same_case(other, test_case, *input.format); };
    if (trial->ending == Ending::done ? is_it(input.cases.front()) : std::ranges::all_of(input.cases, is_it))
      return trial;
  }
  return nullptr;
}

Trials failures_among(const Trials& trials) {
  Trials failures = trials;
  std::erase_if(failures, [](const Trial* trial) { return !trial->failed(); });
  return failures;
}

Trials finished_among(const Trials& trials) {
  Trials finished = trials;
  std::erase_if(finished, [](const Trial* trial) { return trial->ending != Ending::done; });
  return finished;
}

bool has_answer_between(const Trials& trials, std::int64_t least, std::int64_t most) {
  return std::ranges::any_of(trials, [&](const Trial* trial) {
    return std::ranges::any_of(
        trial->answers, [&](const GradedAnswer& one) { return one.actual >= least && one.actual <= most; });
  });
}

bool has_found_route(const Trials& trials) {
  return !trials.empty() && trials.front()->input().format->question->shows_search(trials);
}

std::vector<GradedAnswer> wrong_answers_in(const Trials& trials) {
  std::vector<GradedAnswer> wrong;
  for (const Trial* trial : finished_among(trials)) {
    for (const GradedAnswer& answer : trial->answers) {
      if (!answer.is_right) wrong.push_back(answer);
    }
  }
  return wrong;
}

}  // namespace tiaoma::judge
