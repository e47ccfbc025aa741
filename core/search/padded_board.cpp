#include "search/padded_board.hpp"

#include <cstring>

namespace tiaoma {
namespace {

constexpr std::uint8_t unmarked = 0xFF;

// Turns the mask's 0 and 1 into `free` and `wall`, eight at a time.
void copy_row(const std::uint8_t* mask, int cols, std::uint8_t free, std::uint8_t* bytes) {
  constexpr std::uint64_t ones = 0x0101010101010101;
  int col = 0;
  for (; col + 8 <= cols; col += 8) {
    std::uint64_t eight = 0;
    std::memcpy(&eight, mask + col, sizeof eight);
    eight = (eight ^ ones) * free;
    std::memcpy(bytes + col, &eight, sizeof eight);
  }
  for (; col < cols; ++col) bytes[col] = (mask[col] ^ 1) * free;
}

}  // namespace

// The wall to the right of one row is also the wall to the left of the next.
PaddedBoard::PaddedBoard(const Board& board)
    : board_(board), margin_(reach_of(board.piece())), stride_(board.size().cols + margin_) {
  const int count = (board.size().rows + 2 * margin_) * stride_ + margin_;
  std::memset(bytes_.reserve(count), wall, count);
}

void PaddedBoard::wipe(std::uint8_t free) {
  const Size size = board_.size();
  for (int row = 1; row <= size.rows; ++row) {
    copy_row(&board_.mask()[size.index_of({row, 1})], size.cols, free, &bytes_[index_of({row, 1})]);
  }
}

std::uint8_t* PaddedBoard::lend_free_points() {
  wipe(1);
  mark_ = wall;  // so the next search wipes it again
  return bytes();
}

std::uint8_t PaddedBoard::new_marks() {
  if (mark_ < wall + 3) {
    wipe(unmarked);
    mark_ = unmarked;
  }
  mark_ -= 2;
  return mark_ + 1;
}

}  // namespace tiaoma
