#include "judge/mistakes/diagnose.hpp"

#include "judge/mistakes/patterns.hpp"

namespace tiaoma::judge {
namespace {

// These are seen in the output itself, and need no replay of a search.
bool is_plain_to_see(std::string_view mistake) {
  return mistake == "wrong-word" || mistake == "wrong-padding" || mistake == "full-width-digit" ||
         mistake == "extra-output";
}

// The entries of one table go wrong together, so it takes more of them.
bool has_many_wrong(const Trial& trial) {
  return wrong_answers_in({&trial}).size() >= (trial.input().format->question == Question::table ? 12 : 4);
}

std::vector<Finding> rarer_findings(const Trial& trial, const Difference& difference) {
  if (has_extra_output({&trial})) return {{.mistake = "extra-output"}};
  if (!has_many_wrong(trial)) return {};
  // A search for the order of the leaps replays the input thousands of times.
  constexpr int most_area = 2500;
  Candidates candidates = trial.area <= most_area ? candidates_for({&trial}) : Candidates();
  keep_commonest(candidates);
  if (candidates.empty() && has_depth_first({&trial})) return {{.mistake = "depth-first"}};
  return findings_of(candidates, trial.input(), difference);
}

}  // namespace

Diagnosis diagnose(const Answers& right, std::string_view output) {
  if (right.input().cases.empty()) return {first_difference(right, output)};
  const Trial trial(right, output);
  if (!trial.difference) return {};
  const Difference& difference = *trial.difference;
  std::vector<Finding> findings =
      findings_of(candidates_for(right.input(), difference, output), right.input(), difference);
  if (findings.empty()) findings = rarer_findings(trial, difference);
  const bool is_confirmed =
      findings.size() == 1 && (is_plain_to_see(findings.front().mistake) || has_many_wrong(trial));
  return {difference, findings, is_confirmed};
}

}  // namespace tiaoma::judge
