#include "search/family.hpp"

#include <cstdlib>

namespace tiaoma {

Family family_of(const Piece& piece) {
  int knight_leaps = 0;
  for (const Leap& leap : piece.leaps) {
    const int rows = std::abs(leap.offset.row);
    const int cols = std::abs(leap.offset.col);
    if (rows * cols == 2) {
      ++knight_leaps;
    } else if (rows != 2 || cols != 2) {
      return Family::other;
    }
  }
  if (knight_leaps == 0) return Family::other;
  return knight_leaps == std::ssize(piece.leaps) ? Family::knight : Family::knight_and_elephant;
}

}  // namespace tiaoma
