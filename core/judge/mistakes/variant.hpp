#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "judge/format.hpp"

namespace tiaoma::judge {

enum class Leg : std::uint8_t { right, none, beside_landing, rounded_down };

enum class Swap : std::uint8_t {
  none,
  bounds,   // only in the test for the edges
  shape,    // everywhere, so that a table comes out in the other shape
  reading,  // everywhere, so that a grid's cells wrap at the other width
};

// One way to make a mistake. With no member set, it is a right program.
struct MistakeVariant {
  std::string_view mistake;  // its id
  Leg leg = Leg::right;
  bool from_goal = false;
  bool lands_on_obstacles = false;
  bool keeps_obstacles = false;
  Swap swap = Swap::none;
  Point before;  // rows above and columns left of the board that it allows; -1 takes one away
  Point after;   // the same, below and right
  int missing_leap = -1;
  bool no_elephant = false;
  bool counts_points = false;
  bool knows_zero = false;  // it still answers 0 where the start is the goal
  std::string unreachable;  // its text for no route, if not the format's
  bool full_width_digits = false;
  // The rest are for Question::pawn_routes.
  int unguarded = -1;  // the index in guarded_by of a point that it forgets
  bool fills_edges = false;
  bool has_32_bits = false;
};

// Every known way to make each mistake that applies to this input's format, those of one id side by side.
std::vector<MistakeVariant> mistake_variants(const Format& format, const Piece& piece);

Piece piece_under(const MistakeVariant& variant, Piece piece);

}  // namespace tiaoma::judge
