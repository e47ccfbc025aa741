#include "search/open_board.hpp"

#include <cstdlib>

#include "model/limits.hpp"

namespace tiaoma {
namespace {

bool is_within_limit(std::int64_t offset) {
  return offset >= -limits::open_offset && offset <= limits::open_offset;
}

}  // namespace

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
  // The formulas take every direction for granted, so part of an atom will not do.
  if (knight_leaps != 8) return Family::other;
  if (piece.leaps.size() == 8) return Family::knight;
  return piece.leaps.size() == 12 ? Family::knight_and_elephant : Family::other;
}

Result<std::int64_t> open_steps(const Piece& piece, std::int64_t d_row, std::int64_t d_col) {
  const Family family = family_of(piece);
  if (family == Family::other) return fail("no-formula", {piece.name});
  if (!is_within_limit(d_row) || !is_within_limit(d_col)) {
    return fail("limit.open-offset", {limits::open_offset});
  }
  return formulas::steps(family, d_row, d_col);
}

std::int64_t knight_steps_from_corner(std::int64_t d_row, std::int64_t d_col) {
  // Both two-move routes to the diagonal neighbour leave the board.
  if (d_row == 1 && d_col == 1) return 4;
  return formulas::steps(Family::knight, d_row, d_col);
}

}  // namespace tiaoma
