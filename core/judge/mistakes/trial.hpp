#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "judge/mistakes/output.hpp"

namespace tiaoma::judge {

struct AnswerForm;

enum class Ending : std::uint8_t {
  done,
  crash,
  strayed,    // a crash after an index outside an array; a Trial holds it as a crash that `has_strayed`
  endless,    // past the limit on time or on output
  exhausted,  // out of stack or of memory: a crash for which no array is to blame
};

// Such a run may have been doing nothing wrong, only too much.
inline bool ran_out(Ending ending) {
  return ending == Ending::endless || ending == Ending::exhausted;
}

// How an input came about.
enum class Origin : std::uint8_t {
  generated,
  shrunk,    // an edit of one that failed, and so no fair sample
  farthest,  // from corner to corner, to try a size
};

// One case's answer, or one entry of a table.
struct GradedAnswer {
  std::size_t index = 0;
  Point goal;
  bool is_right = false;
  // Each is no_route for the text that says so, and missing for anything but a number.
  std::optional<std::int64_t> expected;
  std::optional<std::int64_t> actual;
};

// One run of a program. It borrows the right answers and the output.
struct Trial {
  Trial(const Answers& right_answers, std::string_view text, Ending how = Ending::done,
        Origin from = Origin::generated);

  [[nodiscard]] const Input& input() const { return right.input(); }
  [[nodiscard]] const AnswerForm& form() const;
  [[nodiscard]] const Case& case_of(const GradedAnswer& answer) const { return input().cases[answer.index]; }
  [[nodiscard]] bool is_at_goal(const GradedAnswer& answer) const {
    return case_of(answer).start == answer.goal;
  }
  [[nodiscard]] bool failed() const { return ending != Ending::done || difference; }

  const Answers& right;
  std::string_view printed;
  std::string_view output;  // the same, except that one of several right outputs becomes ours
  Ending ending;
  bool has_strayed;
  Origin origin;
  std::optional<Difference> difference;  // only if it is done
  // In order, and only a sample of a long output. If the program did not end well, any case may be the
  // cause, so all count as wrong.
  std::vector<GradedAnswer> answers;
  // Whether each answer is surely its own case's. If an answer is left out, the next one takes its place.
  bool is_aligned = true;
  std::int64_t weight;
  std::int64_t area;  // of all its boards
};

using Trials = std::vector<const Trial*>;

// About how many points a search goes over for the whole input.
std::int64_t searched_area(const Input& input);
// The board's longer side or, where the input gives no size, the farthest coordinate from 1.
int side_of(const Case& test_case, const Format& format);
int largest_side_of(const Input& input);

bool is_same_case(const Case& a, const Case& b, const Format& format);
// A run that shows what the program does on this case with none before it: one that begins with it and is
// done, or one that has no other case. Null if there has been none.
const Trial* run_beginning_with(const Trials& trials, const Case& test_case);

Trials failures_among(const Trials& trials);
Trials finished_among(const Trials& trials);
bool has_answer_between(const Trials& trials, std::int64_t least, std::int64_t most);
template <int Least>
bool has_answer_from(const Trials& trials) {
  return has_answer_between(trials, Least, INT64_MAX);
}
// As their question judges it.
bool has_found_route(const Trials& trials);
// The wrong answers of those that are done.
std::vector<GradedAnswer> wrong_answers_in(const Trials& trials);

}  // namespace tiaoma::judge
