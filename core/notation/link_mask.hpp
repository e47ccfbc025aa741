#pragma once

#include <span>
#include <vector>

#include "notation/link_bits.hpp"

namespace tiaoma {

// Writes a board's obstacles as run lengths or as plain bits, whichever is shorter.
void put_mask(BitWriter& bits, std::span<const std::uint8_t> mask);

// Gives a mask of `area` points, or one of another length if the bits describe no such mask.
std::vector<std::uint8_t> take_mask(BitReader& bits, int area);

}  // namespace tiaoma
