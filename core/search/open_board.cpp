#include "search/open_board.hpp"

#include <algorithm>
#include <cstdlib>

#include "model/limits.hpp"
#include "search/family.hpp"

namespace tiaoma {
namespace {

// An offset turned and mirrored until longer >= shorter >= 0.
struct Span {
  std::int64_t longer;
  std::int64_t shorter;

  Span(std::int64_t a, std::int64_t b)
      : longer(std::max(std::abs(a), std::abs(b))), shorter(std::min(std::abs(a), std::abs(b))) {}
  friend bool operator==(Span, Span) = default;
};

std::int64_t knight_steps(Span span) {
  if (span == Span(1, 0)) return 3;
  if (span == Span(2, 2)) return 4;
  // A leap gains at most 2 along one axis and 3 along both, and always changes the colour of the square.
  const std::int64_t sum = span.longer + span.shorter;
  const std::int64_t least = std::max((span.longer + 1) / 2, (sum + 2) / 3);
  return least + (least + sum) % 2;
}

std::int64_t knight_and_elephant_steps(Span span) {
  if (span == Span(1, 0) || span == Span(1, 1) || span == Span(2, 0)) return 2;
  if (span == Span(3, 2)) return 3;
  return (span.longer + 1) / 2;
}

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
  const Span span(d_row, d_col);
  return family == Family::knight ? knight_steps(span) : knight_and_elephant_steps(span);
}

std::int64_t knight_steps_from_corner(std::int64_t d_row, std::int64_t d_col) {
  // Both two-move routes to the diagonal neighbour leave the board.
  if (d_row == 1 && d_col == 1) return 4;
  return knight_steps({d_row, d_col});
}

}  // namespace tiaoma
