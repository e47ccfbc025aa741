#pragma once

#include "model/piece.hpp"
#include "notation/cursor.hpp"

namespace tiaoma {

// The piece whose leaps a program lists, in two arrays such as `dx` and `dy` or in one of pairs. The text may
// be the whole program. No leap is blockable. The first warning says which arrays were read, and how.
Result<Piece> parse_leap_arrays(Cursor program, Warnings& warnings);

}  // namespace tiaoma
