#include "judge/mistakes/stale_state.hpp"

#include <algorithm>
#include <array>

#include "search/search.hpp"

namespace tiaoma::judge {
namespace {

// A program that fails at random, as on an uninitialised value, is also right on a case when it is run again.
// But it is wrong in a first case as often as in a later one.
bool fails_mostly_later(const Trials& trials) {
  struct Tally {
    int wrong = 0;
    int all = 0;
  };
  Tally first;
  Tally later;
  for (const Trial* trial : finished_among(trials)) {
    for (const GradedAnswer& answer : trial->answers) {
      Tally& tally = answer.index == 0 ? first : later;
      tally.wrong += answer.is_right ? 0 : 1;
      ++tally.all;
    }
  }
  if (later.all == 0) return false;
  const double rate = static_cast<double>(later.wrong) / later.all;
  constexpr double chance_at_most = 0.05;
  double chance = 1;  // that first cases would be right so often, at that rate
  for (int right = first.all - first.wrong; right > 0; --right) chance *= 1 - rate;
  return chance <= chance_at_most && 4 * first.wrong <= rate * first.all;
}

// Whether the second answer is that for a start made of the input's numbers at these two places.
bool takes_start_from(const Trial& trial, int row_at, int col_at) {
  const Input& input = trial.input();
  const Case& second = input.cases[1];
  const Point first_start = input.cases[0].start;
  const std::array numbers{first_start.row, first_start.col, second.start.row, second.start.col};
  const Board board = board_of(second, input.piece);
  return trial.answers.size() == 2 &&
         trial.answers[1].actual == Search(board).steps({numbers[row_at], numbers[col_at]}, second.goal);
}

// The race has two cases, so one "alone" is that case twice. That hides a slip such as search(x2, y1), where
// nothing is carried over.
bool mixes_up_cases(const Trials& trials) {
  const Trials finished = finished_among(trials);
  if (finished.front()->input().format->tests.min_cases < 2) return false;
  constexpr std::array<std::array<int, 2>, 3> slips{{{0, 3}, {2, 1}, {0, 1}}};
  return std::ranges::any_of(slips, [&](const auto& slip) {
    return std::ranges::all_of(
        finished, [&](const Trial* trial) { return takes_start_from(*trial, slip[0], slip[1]); });
  });
}

}  // namespace

std::vector<std::size_t> suspect_cases(const Trial& failure) {
  if (failure.difference) return {failure.difference->index};
  std::vector<std::size_t> suspects;
  suspects.reserve(failure.answers.size());
  for (const GradedAnswer& answer : failure.answers) suspects.push_back(answer.index);
  return suspects;
}

std::optional<bool> is_right_first(const Trials& trials, const Case& test_case) {
  const Trial* trial = run_beginning_with(trials, test_case);
  return trial != nullptr ? std::optional(trial->answers.front().is_right) : std::nullopt;
}

bool has_stale_state(const Trials& trials, const Trial& shown) {
  // What an index outside an array has damaged may fail only in a later case, as if something had not been
  // cleared.
  if (shown.has_strayed) return false;
  const auto is_right_alone = [&](const Trial* failure) {
    const std::deque<Case>& cases = failure->input().cases;
    const auto passes = [&](std::size_t index) { return is_right_first(trials, cases[index]) == true; };
    const std::vector<std::size_t> suspects = suspect_cases(*failure);
    return suspects.back() > 0 && std::ranges::all_of(suspects, passes);
  };
  // A program that fails only after many cases may simply have no room for so many.
  const auto is_early = [&](const Trial* failure) {
    return suspect_cases(*failure).back() <= 2 && is_right_alone(failure);
  };
  const Trials failures = failures_among(trials);
  return is_right_alone(&shown) && std::ranges::count_if(failures, is_right_alone) >= 2 &&
         std::ranges::any_of(failures, is_early) &&
         (shown.ending != Ending::done || (fails_mostly_later(trials) && !mixes_up_cases(trials)));
}

}  // namespace tiaoma::judge
