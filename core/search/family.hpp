#pragma once

#include <cstdint>

#include "model/piece.hpp"

namespace tiaoma {

// The pieces made of the eight (1,2) leaps, with or without the four (2,2) leaps. They have formulas on
// the open board, and no leap of theirs passes more than one point.
enum class Family : std::uint8_t { other, knight, knight_and_elephant };

// Judged by the leaps alone: neither the name nor what blocks them matters.
Family family_of(const Piece& piece);

}  // namespace tiaoma
