#include "analysis/reason.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "model/move.hpp"
#include "search/search.hpp"

namespace tiaoma {

std::string_view name_of(Reason reason) {
  static constexpr std::array names{"goal-obstacle", "no-move", "no-landing", "never-reaches", "cut-off"};
  return names[std::to_underlying(reason)];
}

Reason Explainer::why_not(Point start) {
  const auto& leaps = board_.piece().leaps;
  const auto leaves = [&](const Leap& leap) {
    return try_leap(board_, start, leap).verdict == Verdict::legal;
  };
  const auto lands = [&](const Leap& leap) { return can_arrive(board_, goal_, leap); };
  if (board_.has_obstacle(goal_)) return Reason::goal_obstacle;
  if (std::ranges::none_of(leaps, leaves)) return Reason::no_move;
  if (std::ranges::none_of(leaps, lands)) return Reason::no_landing;
  if (!without_obstacles_) {
    const Board empty = *Board::make(board_.size(), board_.piece());
    without_obstacles_ = Search(empty).distances_to(goal_);
  }
  return without_obstacles_->at(start) == no_route ? Reason::never_reaches : Reason::cut_off;
}

}  // namespace tiaoma
