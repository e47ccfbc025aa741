#include "search/open_board.hpp"

#include "model/limits.hpp"
#include "search/formulas.hpp"

namespace tiaoma {
namespace {

bool is_within_limit(std::int64_t offset) {
  return offset >= -limits::open_offset && offset <= limits::open_offset;
}

}  // namespace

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
