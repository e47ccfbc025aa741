#include "judge/mistakes/candidates.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "judge/mistakes/replay.hpp"

namespace tiaoma::judge {
namespace {

// In points of board. Hundreds of variants are replayed only on the first, and a right output only up to the
// second.
constexpr int area_for_many = 2500;
constexpr int area_for_few = 120'000;
// Shared marks have no fast search, and take seconds to replay on a larger board.
constexpr int side_for_marks = 1000;

// The wrong answer alone rules out most candidates, which spares replaying everything else.
bool explains(const Input& input, const MistakeVariant& variant, const Difference& difference) {
  Replay replay(input, variant);
  const std::optional<Point> point = difference.point;
  std::string_view output = point ? difference.actual : difference.from_case;
  return take_answer(output,
                     point ? replay.entry(difference.index, *point) : replay.answer(difference.index));
}

std::optional<IllegalLeap> illegal_leap(const Input& input, const MistakeVariant& variant,
                                        const Difference& difference) {
  const Case& question = input.cases[difference.index];
  const auto route = Replay(input, variant).route(difference.index, difference.point.value_or(question.goal));
  if (route.empty()) return std::nullopt;
  const Board board = board_of(question, input.piece);
  for (std::size_t i = 1; i < route.size(); ++i) {
    const Point from = route[i - 1];
    const auto leap = std::ranges::find(input.piece.leaps, route[i] - from, &Leap::offset);
    if (leap == input.piece.leaps.end()) return std::nullopt;
    const Move move = try_leap(board, from, *leap);
    if (move.verdict != Verdict::legal) return IllegalLeap{from, move};
  }
  return std::nullopt;
}

bool fits(const MistakeVariant& variant, const Trial& trial) {
  if (trial.ending != Ending::done || (!trial.difference && trial.area > area_for_few)) return true;
  if (variant.mistake == "wrong-padding") return !trial.difference || trial.difference->padding;
  return reproduces(trial.input(), variant, trial.output);
}

bool fits_all(const MistakeVariant& variant, const Trials& trials) {
  return std::ranges::all_of(trials, [&](const Trial* trial) { return fits(variant, *trial); });
}

Candidates those_that_fit(Candidates pool, const Trials& trials) {
  std::erase_if(pool, [&](const MistakeVariant& variant) { return !fits_all(variant, trials); });
  return pool;
}

// Small failures rule out the most for the least work.
Trials in_order_of_use(const Trials& trials) {
  Trials ordered = finished_among(trials);
  std::ranges::sort(ordered, {}, [](const Trial* trial) {
    return std::tuple(trial->area > area_for_many, !trial->failed(), trial->area);
  });
  return ordered;
}

std::string word_for_unreachable_in(const Trials& trials) {
  for (const Trial* trial : trials) {
    std::string word = trial->difference ? word_for_unreachable(trial->input(), *trial->difference) : "";
    if (!word.empty()) return word;
  }
  return {};
}

Candidates all_single_mistakes(const Trials& trials) {
  const Input& input = trials.front()->input();
  const Format& format = *input.format;
  Candidates pool = mistake_variants(format, input.piece);
  std::erase_if(pool, [](const MistakeVariant& variant) { return variant.mistake == "wrong-word"; });
  if (trials.front()->area <= area_for_many) {
    for (MistakeVariant& variant : rare_variants(format, input.piece)) pool.push_back(std::move(variant));
  }
  // The race does not say how large its board is, which shows only when a leap is amiss.
  constexpr Point beyond{8, 8};
  const bool may_be_larger = format.tests.sizing == Sizing::fixed && format.tests.corner_goal;
  for (std::size_t at = 0, count = pool.size(); may_be_larger && at < count; ++at) {
    MistakeVariant variant = pool[at];
    variant.after = beyond;
    if (variant.typo || variant.missing_leaps != 0) pool.push_back(std::move(variant));
  }
  return pool;
}

// These two leave the search alone, so they can come with any other.
Candidates companions_in(const Trials& trials) {
  const Input& input = trials.front()->input();
  Candidates companions = mistake_variants(*input.format, input.piece);
  std::erase_if(companions, [](const MistakeVariant& variant) { return variant.at_goal == AtGoal::zero; });
  if (std::string word = word_for_unreachable_in(trials);
      !word.empty() && applies_to(*input.format, "wrong-word"))
    companions.push_back({.mistake = "wrong-word", .unreachable = std::move(word)});
  return companions;
}

Candidates pairs_of(const Candidates& pool, const Candidates& companions) {
  Candidates pairs;
  for (const MistakeVariant& companion : companions) {
    for (MistakeVariant variant : pool) {
      if (variant.mistake == companion.mistake) continue;
      variant.also = companion.mistake;
      if (companion.at_goal != AtGoal::zero) variant.at_goal = companion.at_goal;
      if (!companion.unreachable.empty()) variant.unreachable = companion.unreachable;
      pairs.push_back(std::move(variant));
    }
  }
  return pairs;
}

// Marks can only block leaps, and none before the second move.
bool may_share_marks(const Trials& trials) {
  const Format& format = *trials.front()->input().format;
  const auto is_blocked = [&](const Outcome& wrong) {
    if (format.question == Question::route) return true;
    return wrong.expected > 1 && (wrong.actual == no_route || wrong.actual > wrong.expected);
  };
  return applies_to(format, "shared-marks") && trials.front()->area <= area_for_many &&
         std::ranges::all_of(wrong_answers_in(trials), is_blocked);
}

// Which legs are marked in time depends on the order of the program's leaps, so this tries every order.
Candidates order_that_shares_marks(const Trials& trials, Marks marks) {
  if (!may_share_marks(trials)) return {};
  MistakeVariant variant{.mistake = "shared-marks", .marks = marks};
  variant.order.resize(trials.front()->input().piece.leaps.size());
  std::iota(variant.order.begin(), variant.order.end(), 0);
  Trials ordered = trials;
  do {
    const auto misfit =
        std::ranges::find_if(ordered, [&](const Trial* trial) { return !fits(variant, *trial); });
    if (misfit == ordered.end()) return {variant};
    // What ruled out one order most likely rules out the next.
    if (misfit != ordered.begin()) std::iter_swap(misfit, ordered.begin() + (misfit - ordered.begin()) / 2);
  } while (std::next_permutation(variant.order.begin(), variant.order.end()));
  return {};
}

std::string offsets_of(const Piece& piece, std::uint32_t leaps) {
  std::string text;
  for (std::size_t index = 0; index < piece.leaps.size(); ++index) {
    if ((leaps >> index & 1) != 0)
      text.append(text.empty() ? "(" : " (").append(Fact(piece.leaps[index].offset).text()) += ')';
  }
  return text;
}

}  // namespace

Candidates candidates_for(const Input& input, const Difference& difference, std::string_view output) {
  if (input.cases.empty()) return {};
  if (difference.padding) return {{.mistake = "wrong-padding"}};
  if (has_full_width_digit(output)) {
    const MistakeVariant variant{.mistake = "full-width-digit", .full_width_digits = true};
    return reproduces(input, variant, output) ? Candidates{variant} : Candidates();
  }
  Candidates candidates;
  for (MistakeVariant& variant : mistake_variants(*input.format, input.piece)) {
    if (variant.marks != Marks::apart && largest_side_of(input) > side_for_marks) continue;
    if (variant.mistake == "wrong-word") {
      variant.unreachable = word_for_unreachable(input, difference);
      if (variant.unreachable.empty()) continue;
    }
    if (explains(input, variant, difference) && reproduces(input, variant, output))
      candidates.push_back(std::move(variant));
  }
  return candidates;
}

Candidates candidates_for(const Trials& trials) {
  const Trials ordered = in_order_of_use(trials);
  const auto first = std::ranges::find_if(ordered, &Trial::failed);
  if (first == ordered.end()) return {};
  const Trial& failure = **first;
  if (failure.difference && (failure.difference->padding || has_full_width_digit(failure.output)))
    return those_that_fit(candidates_for(failure.input(), *failure.difference, failure.output), ordered);
  Trials from_failure = ordered;
  std::rotate(from_failure.begin(), from_failure.begin() + (first - ordered.begin()), from_failure.end());
  const Candidates pool = all_single_mistakes(from_failure);
  const Candidates companions = companions_in(from_failure);
  Candidates candidates = those_that_fit(companions, from_failure);
  if (candidates.empty()) candidates = those_that_fit(pool, from_failure);
  for (const Marks marks : {Marks::shared_on_push, Marks::shared_but_start}) {
    if (candidates.empty()) candidates = order_that_shares_marks(from_failure, marks);
  }
  if (candidates.empty()) candidates = those_that_fit(pairs_of(pool, companions), from_failure);
  return candidates;
}

void narrow_candidates(Candidates& candidates, const Trial& trial) {
  candidates = those_that_fit(std::move(candidates), {&trial});
}

void keep_commonest(Candidates& candidates) {
  if (candidates.empty()) return;
  const int least = std::ranges::min_element(candidates, {}, &MistakeVariant::rarity)->rarity;
  std::erase_if(candidates, [&](const MistakeVariant& variant) { return variant.rarity > least; });
}

std::vector<std::string_view> mistakes_of(const Candidates& candidates) {
  std::vector<std::string_view> ids;
  const auto add = [&](std::string_view id) {
    if (!id.empty() && std::ranges::count(ids, id) == 0) ids.push_back(id);
  };
  for (const MistakeVariant& variant : candidates) add(variant.mistake);
  const std::string_view also = candidates.empty() ? "" : candidates.front().also;
  if (std::ranges::count(candidates, also, &MistakeVariant::also) == std::ssize(candidates)) add(also);
  return ids;
}

std::vector<Finding> findings_of(const Candidates& candidates, const Input& input,
                                 const Difference& difference) {
  std::vector<Finding> findings;
  for (const std::string_view id : mistakes_of(candidates)) {
    const auto variant = std::ranges::find(candidates, id, &MistakeVariant::mistake);
    findings.push_back(
        {id, variant == candidates.end() ? std::nullopt : illegal_leap(input, *variant, difference)});
  }
  return findings;
}

std::optional<Problem> leap_clue_of(const Candidates& candidates, const Input& input) {
  const auto faulty_leaps = [](const MistakeVariant& variant) {
    return variant.typo ? 1U << variant.typo->index : variant.missing_leaps;
  };
  // A program numbers squares, and reads a leap from its input, in ways of its own.
  if (candidates.empty() || input.format->coords == "chess" || input.format->piece.empty())
    return std::nullopt;
  const std::uint32_t leaps = faulty_leaps(candidates.front());
  if (leaps == 0 || std::ranges::count(candidates, leaps, faulty_leaps) < std::ssize(candidates))
    return std::nullopt;
  const auto keeps_offset = [&](const MistakeVariant& variant) {
    return variant.typo && variant.typo->offset == input.piece.leaps[variant.typo->index].offset;
  };
  const auto kept = std::ranges::count_if(candidates, keeps_offset);
  if (kept == std::ssize(candidates)) return problem("clue.wrong-leg", {offsets_of(input.piece, leaps)});
  if (kept > 0) return std::nullopt;
  return problem("clue.missing-leaps", {offsets_of(input.piece, leaps), std::popcount(leaps)});
}

}  // namespace tiaoma::judge
