#pragma once

#include <cstdint>

#include "analysis/solver.hpp"

namespace tiaoma {

// One to three stars for a solved puzzle. `missed` is how many moves it is off the best, and a hint counts as
// two more. Three stars need none, and two stars at most two. Whoever has seen the answer gets one.
int stars_for(int missed, int hints, bool saw_answer);

enum class Difficulty : std::uint8_t { easy, medium, hard };

struct Rating {
  int traps = 0;
  Difficulty difficulty = Difficulty::easy;
};

// How hard a puzzle is for a person. A trap is a stop of route 0 at which the most natural leap, the one that
// lands nearest the goal in a straight line, loses time. Leaping back to the stop before is not natural. A
// puzzle with no trap is easy however long it is, and one with three is hard.
Rating rate_puzzle(Solver& solver, Point start, Point goal);

}  // namespace tiaoma
