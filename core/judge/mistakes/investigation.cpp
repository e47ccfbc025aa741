#include "judge/mistakes/investigation.hpp"

#include <algorithm>

#include "judge/detect.hpp"
#include "judge/mistakes/blame.hpp"
#include "judge/mistakes/clues.hpp"
#include "judge/mistakes/confirmation.hpp"
#include "judge/mistakes/console.hpp"
#include "judge/mistakes/experiments.hpp"
#include "judge/mistakes/long_answers.hpp"
#include "judge/mistakes/other_problem.hpp"
#include "judge/mistakes/patterns.hpp"
#include "judge/mistakes/replay.hpp"
#include "judge/mistakes/stale_state.hpp"
#include "judge/mistakes/symptoms.hpp"
#include "judge/question.hpp"
#include "judge/testgen/testgen.hpp"
#include "judge/writer.hpp"
#include "notation/normalise.hpp"
#include "notation/piece_text.hpp"

namespace tiaoma::judge {
namespace {

// Passes beyond these are judged and forgotten, so that a long test keeps to its memory.
constexpr std::size_t most_records = 400;
constexpr std::size_t longest_kept_pass = 100'000;
// A stream that neither a round of a stress test nor a pack uses.
constexpr std::uint32_t experiment_stream = UINT32_MAX - 2;

Trials up_to_side(Trials trials, int most) {
  std::erase_if(trials, [&](const Trial* trial) { return largest_side_of(trial->input()) > most; });
  return trials;
}

// The mistakes that fit, if there are enough failures to name them.
Candidates borne_out(Candidates candidates, const Trials& trials) {
  keep_commonest(candidates);
  return !candidates.empty() && is_borne_out(candidates.front(), trials) ? candidates : Candidates();
}

// A second mistake that shows only on large boards should not hide the first.
Candidates borne_out_on_small_boards(const Trials& trials) {
  constexpr int small_side = 12;
  constexpr std::size_t many_failures = 8;
  const Trials small = up_to_side(trials, small_side);
  if (small.size() == trials.size() || failures_among(small).size() < many_failures) return {};
  return borne_out(candidates_for(small), small);
}

}  // namespace

struct Investigation::Record {
  Record(std::string given, Input read, std::string printed)
      : text(std::move(given)), input(std::move(read)), output(std::move(printed)) {}

  std::string text;
  Input input;
  std::string output;
  Answers right{input};
  std::unique_ptr<Trial> trial;
  bool is_passing_through = false;  // it goes when the next one comes
};

Investigation::Investigation(const Format& format, std::uint32_t seed)
    : format_(format), random_(seed, experiment_stream) {}

Investigation::~Investigation() = default;

Result<const Trial*> Investigation::add(std::string text, std::string output, Ending ending, bool is_shrunk) {
  auto input = read_input(normalise_text(text), &format_);
  if (!input) return pass_on(input);
  auto record = std::make_unique<Record>(std::move(text), std::move(*input), std::move(output));
  if (record->input.cases.empty()) return fail("bad-input.empty");
  if (auto finished = record->right.finish(); !finished) return pass_on(finished);
  if (ending == Ending::done && has_crash_message(record->output)) ending = Ending::crash;
  const Origin origin = is_shrunk                        ? Origin::shrunk
                        : record->text == farthest_text_ ? Origin::farthest
                                                         : Origin::generated;
  record->trial = std::make_unique<Trial>(record->right, record->output, ending, origin);
  const Trial& trial = *record->trial;
  if (trial.failed() && !first_ending_) first_ending_ = trial.ending;
  update_candidates(trial);
  const bool is_much = records_.size() >= most_records || record->output.size() > longest_kept_pass;
  record->is_passing_through = !first_ending_ && origin == Origin::generated && is_much;
  if (!records_.empty() && records_.back()->is_passing_through) records_.pop_back();
  records_.push_back(std::move(record));
  return &trial;
}

std::optional<std::string> Investigation::next_input(bool is_brief) {
  if (const std::vector<std::string> suspects = suspect_inputs(); !suspects.empty()) return suspects.front();
  const Record* shown = lightest_failure();
  std::optional<Input> next;
  if (shown == nullptr) {
    next = search_for_failure();
  } else if (!candidates().empty()) {
    next = test_candidates();
  } else {
    next = test_patterns(*shown->trial, is_brief);
  }
  return next && !has_tried(*next) ? std::optional(Writer::write(*next)) : std::nullopt;
}

std::vector<std::string> Investigation::suspect_inputs() const {
  const Record* shown = lightest_failure();
  if (shown == nullptr || first_ending_ == Ending::done) return {};
  std::vector<std::string> texts;
  for (const std::size_t index : blame_for(*shown->trial, all_trials()).suspects)
    texts.push_back(Writer::write(with_case_first(shown->input, index)));
  if (const auto lone = with_one_source(shown->input);
      first_ending_ == Ending::endless && lone && !has_tried(*lone))
    texts.push_back(Writer::write(*lone));
  return texts;
}

std::optional<Causes> Investigation::causes() {
  const Record* shown = lightest_failure();
  if (shown == nullptr) return std::nullopt;
  const Trial& trial = *shown->trial;
  Causes causes{.input = shown->text, .difference = first_difference(trial.right, trial.output)};
  if (trial.ending != Ending::done && trial.input().cases.size() > 1) {
    const Blame blame = blame_for(trial, all_trials());
    causes.difference = missing_answer(trial.right, blame.index);
    causes.is_case_known = blame.is_known;
  }
  causes.other_problem = other_problem_for(all_trials());
  const Trials related = trials();
  // One failure bears nothing out, so the replays can be spared.
  Candidates named = failures_among(related).size() > 1 ? borne_out(candidates(), related) : Candidates();
  if (named.empty() && trial.difference) {
    named = borne_out_on_small_boards(related);
    if (!named.empty()) causes.clues.push_back(problem("clue.more-failures"));
  }
  if (named.empty()) {
    Symptoms symptoms = symptoms_of(related, trial);
    if (symptoms.mistake != Mistake()) causes.findings = {{.mistake = symptoms.mistake.id}};
    causes.clues = std::move(symptoms.clues);
    return causes;
  }
  causes.findings = findings_of(named, trial.input(), causes.difference.value_or(Difference()));
  if (auto clue = leap_clue_of(named, trial.input()))
    causes.clues.insert(causes.clues.begin(), std::move(*clue));
  return causes;
}

Trials Investigation::all_trials() const {
  Trials all;
  for (const auto& record : records_) all.push_back(record->trial.get());
  return all;
}

Trials Investigation::trials() const {
  const Ending first = first_ending_.value_or(Ending::done);
  Trials related = all_trials();
  std::erase_if(related, [&](const Trial* trial) {
    return trial->failed() && trial->ending != first && (ran_out(first) || ran_out(trial->ending));
  });
  return related;
}

const Investigation::Record* Investigation::lightest_failure() const {
  const Record* lightest = nullptr;
  for (const auto& record : records_) {
    const Trial& trial = *record->trial;
    if (!trial.failed() || trial.ending != first_ending_) continue;
    if (lightest == nullptr || trial.weight < lightest->trial->weight) lightest = record.get();
  }
  return lightest;
}

bool Investigation::has_tried(const Input& input) const {
  const std::string text = Writer::write(input);
  // A run that came about in another way does not count as a test of a size.
  return std::ranges::any_of(records_, [&](const auto& record) {
    return record->text == text && (text != farthest_text_ || record->trial->origin == Origin::farthest);
  });
}

void Investigation::update_candidates(const Trial& trial) {
  if (!candidates_ || ran_out(trial.ending)) return;
  if (candidates_->empty()) {
    // More runs rule mistakes out. Only the first sign of a working search brings new ones in.
    Trials all = trials();
    const bool had_found_route = has_found_route(all);
    all.push_back(&trial);
    if (!had_found_route && has_found_route(all)) candidates_.reset();
    return;
  }
  narrow_candidates(*candidates_, trial);
  if (candidates_->empty()) candidates_.reset();
}

const Candidates& Investigation::candidates() {
  if (!candidates_) {
    candidates_ = first_ending_ == Ending::done    ? candidates_for(trials())
                  : first_ending_ == Ending::crash ? candidates_for_crashes(trials())
                                                   : Candidates();
  }
  return *candidates_;
}

// Small inputs for as long as a known mistake could still hide, and then the largest.
std::optional<Input> Investigation::search_for_failure() {
  constexpr std::size_t most_small = 5;
  const Trials passed = trials();
  if (std::ranges::count(passed, Origin::farthest, &Trial::origin) > 0) return std::nullopt;
  if (passed.size() < most_small) {
    Candidates hidden =
        mistake_variants(format_, format_.piece.leaps.empty() ? piece_named("knight") : format_.piece);
    for (const Trial* trial : passed) narrow_candidates(hidden, *trial);
    if (auto next = separating_input(format_, hidden, true, passed, random_)) return next;
  }
  return farthest(std::min(format_.tests.max_side, format_.question->form->largest_pasted_side));
}

std::optional<Input> Investigation::test_candidates() {
  constexpr int tries = 3;
  const bool wants_failures = borne_out(candidates(), trials()).empty();
  const Mistake first = candidates().front().mistake;
  const bool agree =
      std::ranges::count(candidates(), first, &MistakeVariant::mistake) == std::ssize(candidates());
  if (agree && !wants_failures) return std::nullopt;
  for (int tried = 0; tried < tries; ++tried) {
    auto next = separating_input(format_, candidates(), wants_failures, trials(), random_);
    if (next && !has_tried(*next)) return next;
  }
  // A mistake may need more room than those have.
  return wants_failures ? std::optional(random_input(
                              format_, {{format_.tests.max_side, format_.tests.max_side}}, random_))
                        : std::nullopt;
}

std::optional<Input> Investigation::test_patterns(const Trial& shown, bool is_brief) {
  constexpr int roomy = 10;
  constexpr std::size_t least_trials = 8;
  const Trials all = trials();
  const bool is_repeated = failures_among(all).size() >= 2;
  if (is_repeated && shown.difference &&
      (has_extra_output(all) || printing_clue(all) || has_depth_first(all)))
    return std::nullopt;
  if (is_blamed_on_goal(shown, all)) {
    if (has_start_is_goal(all)) return std::nullopt;
    const auto at_goal = std::ranges::count_if(all, tries_goal_first);
    const auto input_at_goal = format_.question->input_at_goal;
    if (auto next = at_goal < 3 && input_at_goal != nullptr ? input_at_goal(format_, random_) : std::nullopt;
        next && !has_tried(*next))
      return next;
  }
  if (has_stale_state(all, shown)) return std::nullopt;
  if (auto next = test_case_first(shown)) return next;
  if (auto next = test_sizes(is_brief)) return next;
  if (is_repeated && all.size() >= least_trials) return std::nullopt;
  return random_input(format_, {{roomy, roomy}, roomy}, random_);
}

// A case that is wrong by itself settles it: nothing is left over.
std::optional<Input> Investigation::test_case_first(const Trial& shown) {
  constexpr std::size_t most_weighed = 4;
  const Trials all = trials();
  Trials failures = failures_among(all);
  failures.insert(failures.begin(), &shown);
  for (const Trial* failure : failures) {
    const std::vector<std::size_t> suspects = suspect_cases(*failure);
    if (suspects.size() > most_weighed && failure != &shown) continue;
    for (const std::size_t index : suspects) {
      const std::optional<bool> is_right = is_right_first(all, failure->input().cases[index]);
      if (!is_right) return with_case_first(failure->input(), index);
      if (!*is_right && failure == &shown) return std::nullopt;
    }
  }
  return std::nullopt;
}

// Halves the gap between the largest side that passes and the smallest that fails, and then tries the limit.
std::optional<Input> Investigation::test_sizes(bool is_brief) {
  constexpr int least_side = 7;
  const Trials all = trials();
  const auto [least, cleared, right_below] = failing_sizes(all);
  if (least < least_side) return std::nullopt;
  const int gap = least - std::max(cleared, format_.tests.min_side - 1);
  if (gap > (is_brief ? least / 2 : 1)) return farthest(least - gap / 2);
  const auto has_tried_far = [&](int side, bool must_fail) {
    return std::ranges::any_of(all, [&](const Trial* trial) {
      return trial->origin == Origin::farthest && largest_side_of(trial->input()) >= side &&
             (trial->failed() || !must_fail);
    });
  };
  // If something is too small, a board that is larger still must fail as well.
  const int most = format_.tests.max_side;
  const int beyond = std::min(least + least / 2, most);
  if (!has_tried_far(least, true))
    return has_tried_far(least, false) ? std::nullopt : std::optional(farthest(most));
  if (!has_tried_far(beyond, false)) return farthest(beyond);
  const std::size_t failures = failures_among(all).size();
  return failures < least_large_failures
             ? std::optional(farthest(std::max(least, beyond - static_cast<int>(failures))))
             : std::nullopt;
}

Input Investigation::farthest(int side) {
  Input input = farthest_input(format_, side, random_);
  farthest_text_ = Writer::write(input);
  return input;
}

}  // namespace tiaoma::judge
