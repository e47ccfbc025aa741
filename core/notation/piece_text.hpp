#pragma once

#include <string_view>

#include "model/piece.hpp"
#include "notation/cursor.hpp"

namespace tiaoma {

// Reads a name such as `horse`, or a compound such as `nNA`, `W(1,4)` or `[0,1][1,0]`; see docs/formats.md.
// The piece's `name` is canonical: all spellings of one set of leaps give the same.
Result<Piece> parse_piece(Cursor text);

// The piece with these leaps, as add_leap keeps them, under its canonical name. There must be at least one.
Piece piece_with(std::vector<Leap> leaps);

// For a name written in the code, which is known to be good.
Piece piece_named(std::string_view name);

}  // namespace tiaoma
