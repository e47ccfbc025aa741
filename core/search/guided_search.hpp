#pragma once

#include <array>
#include <optional>

#include "search/open_board.hpp"
#include "search/padded_board.hpp"

namespace tiaoma {

// A* for one pair, guided by the open-board formula of a piece that has at least these leaps. Obstacles and
// missing leaps can only make that too low.
//
// It goes depth first along leaps that bring the formula down by one, and so costs little more than the route
// itself where obstacles are few. Any other leap loses one move or two, and waits in a list until the routes
// that lose less have all failed. That takes the place of a priority queue.
class GuidedSearch {
 public:
  static bool suits(const Piece& piece);

  // The piece must suit.
  GuidedSearch(PaddedBoard& board, const Piece& piece);

  // The fewest moves or no_route, or nothing if it gave up for lack of progress. The points must be free,
  // and differ.
  std::optional<int> steps(Point from, Point to);

 private:
  struct PaddedLeap {
    Point landing;
    int to;       // the landing in the padded board
    int blocker;  // likewise; 0, the free point that it leaves, if nothing blocks it
  };
  struct Visit {
    Point rest;  // from here to the goal
    int next_leap = 0;
  };
  struct Stack {
    Point* bottom;
    Point* top;  // one past

    [[nodiscard]] bool empty() const { return top == bottom; }
  };
  enum class Outcome : std::uint8_t { arrived, failed, gave_up };

  enum class Guide : std::uint8_t { walker, king, knight, knight_and_elephant, none };

  static Guide guide_for(const Piece& piece);
  static int estimate(Guide guide, Point rest);
  void clear_waiting();
  Outcome search_depth_first(Point rest);

  PaddedBoard& board_;
  Guide guide_;
  int leap_count_;
  // For a goal in each eighth of the compass, the leaps that point most nearly at it come first.
  std::array<std::array<PaddedLeap, 12>, 8> leaps_;
  Scratch<Visit> path_;
  // Points waiting for this round, the next and the one after.
  std::array<Stack, 3> waiting_{};
  Scratch<Point> waiting_storage_;
  std::uint8_t* goal_ = nullptr;
  std::uint8_t mark_ = 0;
  int budget_ = 0;   // points that it may still visit
  int nearest_ = 0;  // the least that the formula has said so far
};

}  // namespace tiaoma
