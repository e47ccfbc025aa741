#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "judge/mistakes/trial.hpp"

// What a program's failures have in common, for the mistakes that no replay can imitate. Every call needs a
// failure among the trials.
namespace tiaoma::judge {

// Whether it fails on a case whose start is its goal.
bool fails_at_goal(const Trial& trial);
// Whether it does so regularly, and is mostly right elsewhere.
bool has_start_is_goal(const Trials& trials);

bool has_extra_output(const Trials& trials);
bool has_depth_first(const Trials& trials);

// The cases of a failure that may be to blame.
std::vector<std::size_t> suspect_cases(const Trial& failure);
// How the program did on this case as the first of an input; nothing if that has not been tried.
std::optional<bool> is_right_first(const Trials& trials, const Case& question);
bool has_stale_state(const Trials& trials, const Trial& shown);

struct FailingSizes {
  int least = 0;        // no smaller side has failed
  int cleared = 0;      // the largest below it that passed from corner to corner
  int right_below = 0;  // answers
};

FailingSizes failing_sizes(const Trials& trials);
bool has_small_board(const Trials& trials);

}  // namespace tiaoma::judge
