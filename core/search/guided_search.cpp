#include "search/guided_search.hpp"

#include "search/distances.hpp"
#include "search/formulas.hpp"

namespace tiaoma {
namespace {

// A point costs it many times what it costs the search of tiles, so it goes on only while it gains ground:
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

GuidedSearch::GuidedSearch(PaddedBoard& board, const Piece& piece)
    : board_(board), family_(family_of(piece)), hop_count_(static_cast<int>(piece.leaps.size())) {
  for (int octant = 0; octant < 8; ++octant) {
    auto& hops = hops_[octant];
    for (int count = 0; count < hop_count_; ++count) {
      const Leap& leap = piece.leaps[count];
      const Point landing = leap.offset;
      const Point blocker = leap.blockers.empty() ? Point{} : leap.blockers.front();
      int at = count;
      for (; at > 0 && progress(hops[at - 1].landing, octant) < progress(landing, octant); --at) {
        hops[at] = hops[at - 1];
      }
      hops[at] = {landing, board.offset_of(landing), board.offset_of(blocker)};
    }
  }
}

// Searches depth first from one point, by leaps that lose nothing.
GuidedSearch::Outcome GuidedSearch::dive(Point rest) {
  const Family family = family_;
  const std::uint8_t mark = mark_;
  std::uint8_t* here = goal_ - board_.offset_of(rest);
  if (*here <= mark) return Outcome::failed;
  *here = mark;
  int left = formulas::steps(family, rest.row, rest.col);
  Visit* const bottom = path_.reserve(left);
  Visit* top = bottom;
  const Hop* hops = hops_[octant_of(rest)].data();
  for (int i = 0; left > 0;) {
    if (i == hop_count_) {
      if (top == bottom) return Outcome::failed;
      --top;
      ++left;
      rest = top->rest;
      i = top->next_hop;
      here = goal_ - board_.offset_of(rest);
      hops = hops_[octant_of(rest)].data();
      continue;
    }
    const Hop& hop = hops[i++];
    if (here[hop.to] <= mark || here[hop.blocker] == PaddedBoard::wall) continue;
    const Point next = rest - hop.landing;
    const int lost = formulas::steps(family, next.row, next.col) + 1 - left;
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
    here += hop.to;
    *here = mark;
    hops = hops_[octant_of(rest)].data();
  }
  return Outcome::arrived;
}

// The budget bounds the points visited, and each leaves at most its leaps waiting.
void GuidedSearch::clear_waiting() {
  const int most = hop_count_ * (first_budget + budget_per_move * nearest_ + 1);
  Point* room = waiting_room_.reserve(waiting_.size() * most);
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
  nearest_ = formulas::steps(family_, trip.row, trip.col);
  clear_waiting();
  *waiting_[0].top++ = trip;
  for (int steps = nearest_;; ++steps) {
    while (!waiting_[0].empty()) {
      const Outcome outcome = dive(*--waiting_[0].top);
      if (outcome == Outcome::arrived) return steps;
      if (outcome == Outcome::gave_up || --budget_ < 0) return std::nullopt;
    }
    waiting_ = {waiting_[1], waiting_[2], waiting_[0]};
    if (waiting_[0].empty() && waiting_[1].empty()) return no_route;
  }
}

}  // namespace tiaoma
