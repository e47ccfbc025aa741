#include "search/guided_search.hpp"

#include "search/distances.hpp"
#include "search/open_board.hpp"

namespace tiaoma {
namespace {

// A point costs it many times what it costs the search of tiles, so it goes on only while it gets nearer:
// it may visit this many points, and some more for each move by which it gets nearer than ever.
constexpr int first_budget = 8;
constexpr int budget_per_move = 3;

int octant_of(Point offset) {
  return (offset.row < 0 ? 1 : 0) + (offset.col < 0 ? 2 : 0) +
         (std::abs(offset.row) < std::abs(offset.col) ? 4 : 0);
}

// How well a leap suits a goal in this octant.
int progress(Point landing, int octant) {
  const int rows = (octant & 1) != 0 ? -landing.row : landing.row;
  const int cols = (octant & 2) != 0 ? -landing.col : landing.col;
  return (octant & 4) != 0 ? 2 * rows + 5 * cols : 5 * rows + 2 * cols;
}

}  // namespace

[[gnu::always_inline]] inline int GuidedSearch::estimate(Guide guide, Point rest) {
  if (guide == Guide::knight) return formulas::steps(Family::knight, rest.row, rest.col);
  if (guide == Guide::knight_and_elephant)
    return formulas::steps(Family::knight_and_elephant, rest.row, rest.col);
  const int rows = std::abs(rest.row);
  const int cols = std::abs(rest.col);
  return guide == Guide::walker ? rows + cols : std::max(rows, cols);
}

// The first that makes each of the piece's leaps in one move.
GuidedSearch::Guide GuidedSearch::guide_for(const Piece& piece) {
  for (const Guide guide : {Guide::walker, Guide::king, Guide::knight, Guide::knight_and_elephant}) {
    if (std::ranges::all_of(piece.leaps, [&](const Leap& leap) { return estimate(guide, leap.offset) == 1; }))
      return guide;
  }
  return Guide::none;
}

bool GuidedSearch::suits(const Piece& piece) {
  return guide_for(piece) != Guide::none;
}

GuidedSearch::GuidedSearch(PaddedBoard& board, const Piece& piece)
    : board_(board), guide_(guide_for(piece)), leap_count_(static_cast<int>(piece.leaps.size())) {
  for (int octant = 0; octant < 8; ++octant) {
    auto& leaps = leaps_[octant];
    for (int count = 0; count < leap_count_; ++count) {
      const Leap& leap = piece.leaps[count];
      const Point landing = leap.offset;
      const Point blocker = leap.blockers.empty() ? Point{} : leap.blockers.front();
      int at = count;
      for (; at > 0 && progress(leaps[at - 1].landing, octant) < progress(landing, octant); --at) {
        leaps[at] = leaps[at - 1];
      }
      leaps[at] = {landing, board.offset_of(landing), board.offset_of(blocker)};
    }
  }
}

// Searches depth first from one point, by leaps that lose nothing.
GuidedSearch::Outcome GuidedSearch::search_depth_first(Point rest) {
  const Guide guide = guide_;
  const std::uint8_t mark = mark_;
  std::uint8_t* here = goal_ - board_.offset_of(rest);
  if (*here <= mark) return Outcome::failed;
  *here = mark;
  int left = estimate(guide, rest);
  Visit* const bottom = path_.reserve(left);
  Visit* top = bottom;
  const PaddedLeap* leaps = leaps_[octant_of(rest)].data();
  for (int i = 0; left > 0;) {
    if (i == leap_count_) {
      if (top == bottom) return Outcome::failed;
      --top;
      ++left;
      rest = top->rest;
      i = top->next_leap;
      here = goal_ - board_.offset_of(rest);
      leaps = leaps_[octant_of(rest)].data();
      continue;
    }
    const PaddedLeap& leap = leaps[i++];
    if (here[leap.to] <= mark || here[leap.blocker] == PaddedBoard::wall) continue;
    const Point next = rest - leap.landing;
    const int lost = estimate(guide, next) + 1 - left;
    if (lost > 0) {
      *waiting_[lost].top++ = next;
      continue;
    }
    if (--budget_ < 0) return Outcome::gave_up;
    *top++ = {rest, i};
    if (--left < nearest_) {
      nearest_ = left;
      budget_ += budget_per_move;
    }
    rest = next;
    i = 0;
    here += leap.to;
    *here = mark;
    leaps = leaps_[octant_of(rest)].data();
  }
  return Outcome::arrived;
}

// The budget bounds the points visited, and each leaves at most its leaps waiting.
void GuidedSearch::clear_waiting() {
  const int most = leap_count_ * (first_budget + budget_per_move * nearest_ + 1);
  Point* room = waiting_storage_.reserve(waiting_.size() * most);
  for (Stack& stack : waiting_) {
    stack = {room, room};
    room += most;
  }
}

std::optional<int> GuidedSearch::steps(Point from, Point to) {
  const Point trip = to - from;
  mark_ = board_.new_marks();
  goal_ = board_.bytes() + board_.index_of(to);
  budget_ = first_budget;
  nearest_ = estimate(guide_, trip);
  clear_waiting();
  *waiting_[0].top++ = trip;
  for (int steps = nearest_;; ++steps) {
    while (!waiting_[0].empty()) {
      const Outcome outcome = search_depth_first(*--waiting_[0].top);
      if (outcome == Outcome::arrived) return steps;
      if (outcome == Outcome::gave_up || --budget_ < 0) return std::nullopt;
    }
    waiting_ = {waiting_[1], waiting_[2], waiting_[0]};
    if (waiting_[0].empty() && waiting_[1].empty()) return no_route;
  }
}

}  // namespace tiaoma
