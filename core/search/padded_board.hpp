#pragma once

#include <cstdint>

#include "model/board.hpp"
#include "search/scratch.hpp"

namespace tiaoma {

// Turns an index of the padded board into one of a row-major table, by taking off the walls before it.
struct PlainIndex {
  static constexpr int fraction_bits = 40;

  int before;  // what would be left of the index of (1,1)
  int margin;
  // A row's share of one index, rounded up. It saves a division, and is exact on the largest board.
  std::uint64_t rows_per_index;

  int operator()(int padded) const {
    const auto rows = static_cast<int>(static_cast<unsigned>(padded) * rows_per_index >> fraction_bits);
    return padded - margin * rows - before;
  }
};

// A byte for each point, inside a wall as thick as the longest leap, so that a leap is one addition and
// needs no bounds check.
//
// A free point's byte is the mark of the last search that reached it. Marks count down, and a wall is 0,
// so `byte > mark` says at once that a point is free and new, and nothing is wiped between searches.
class PaddedBoard {
 public:
  static constexpr std::uint8_t wall = 0;

  explicit PaddedBoard(const Board& board);

  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] int offset_of(Point offset) const { return offset.row * stride_ + offset.col; }
  [[nodiscard]] int index_of(Point p) const { return offset_of(p + Point{margin_ - 1, margin_ - 1}); }
  [[nodiscard]] PlainIndex plain_index() const {
    return {index_of({1, 1}) - margin_ * margin_, margin_,
            (std::uint64_t{1} << PlainIndex::fraction_bits) / stride_ + 1};
  }
  [[nodiscard]] std::uint8_t* bytes() { return bytes_.data(); }

  // Returns a mark for a new search, which may use the mark below it too.
  std::uint8_t new_marks();
  // Or, for a search that walls up the points it reaches: the bytes with 1 for each free point, to overwrite.
  std::uint8_t* lend_free_points();

 private:
  void wipe(std::uint8_t free);

  const Board& board_;
  int margin_;
  int stride_;
  Scratch<std::uint8_t> bytes_;
  std::uint8_t mark_ = 0;
};

}  // namespace tiaoma
