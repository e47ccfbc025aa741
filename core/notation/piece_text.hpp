#pragma once

#include <string_view>

#include "model/piece.hpp"
#include "notation/cursor.hpp"

namespace tiaoma {

// Reads a name such as `horse`, or a Betza compound such as `nNA` or `W(1,4)`; see docs/notation.md.
// The piece's `name` is canonical: all spellings of one set of leaps give the same.
Result<Piece> parse_piece(Cursor text);

// For a name written in the code, which is known to be good.
Piece piece_named(std::string_view name);

}  // namespace tiaoma
