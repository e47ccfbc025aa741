#pragma once

#include <cstdint>

#include "model/board.hpp"
#include "search/scratch.hpp"

namespace tiaoma {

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
  [[nodiscard]] std::uint8_t* bytes() { return bytes_.data(); }

  // Returns a mark for a new search, which may use the mark below it too.
  std::uint8_t new_marks();

 private:
  void wipe();

  const Board& board_;
  int margin_;
  int stride_;
  Scratch<std::uint8_t> bytes_;
  std::uint8_t mark_ = 0;
};

}  // namespace tiaoma
