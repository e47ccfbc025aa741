// The loops over every point of a board. They are apart from board.cpp, which the wasm compiles for size.
#include <algorithm>
#include <cstring>

#include "model/board.hpp"

namespace tiaoma {

std::vector<std::uint8_t> empty_mask(Size size) {
  return std::vector<std::uint8_t>(size.area());
}

Board Board::part(Point first, Point last) const {
  const Point shift = first - Point{1, 1};
  Board cut({last.row - shift.row, last.col - shift.col}, piece_);
  const int left = std::max(first.col, 1);
  const int count = std::min(last.col, size_.cols) - left + 1;
  for (int row = std::max(first.row, 1); count > 0 && row <= std::min(last.row, size_.rows); ++row) {
    const Point p{row, left};
    std::memcpy(&cut.mask_[cut.size_.index_of(p - shift)], &mask_[size_.index_of(p)], count);
  }
  return cut;
}

void Board::set_mask(std::vector<std::uint8_t> mask) {
  mask_ = std::move(mask);
  std::uint8_t* at = mask_.data();
  std::uint8_t* const end = at + mask_.size();
  // Eight at a time: adding 0x7F carries any of a byte's low seven bits into its top one.
  constexpr std::uint64_t low_bits = 0x7F7F7F7F7F7F7F7F;
  for (; end - at >= 8; at += 8) {
    std::uint64_t eight = 0;
    std::memcpy(&eight, at, sizeof eight);
    eight = ((((eight & low_bits) + low_bits) | eight) & ~low_bits) >> 7;
    std::memcpy(at, &eight, sizeof eight);
  }
  for (; at != end; ++at) *at = *at != 0 ? 1 : 0;
}

}  // namespace tiaoma
