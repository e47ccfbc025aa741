#pragma once

#include <span>
#include <string>
#include <string_view>

#include "notation/cursor.hpp"
#include "notation/marks.hpp"

// The view's `faces`: which chess or Xiangqi piece each obstacle is. docs/formats.md has the notation.
namespace tiaoma {

// A face is one of these letters, as a capital for White or Red. No letter is in both games, so that a face
// stays what it is on any board.
inline constexpr std::string_view face_letters = "kqrbnpgaehjcs";

// Sets `faces` and `side`. Faces that are off the board are left out, as a smaller board's obstacles are.
Result<> read_faces(Marks& marks, Cursor text, Size size);

// The faces must be in reading order. `side` is `w` or `b`.
std::string format_faces(std::span<const Mark> faces, std::string_view side);

}  // namespace tiaoma
