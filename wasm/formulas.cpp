// Questions that need no board.
#include <emscripten/bind.h>

#include "convert.hpp"
#include "search/open_board.hpp"

namespace tiaoma::wasm {
namespace {

// The count goes back as text, like every number that can be too large for a JavaScript number.
val steps_in_the_open(const val& piece_text, std::int64_t d_row, std::int64_t d_col) {
  const auto piece = piece_from_js(piece_text);
  if (!piece) return failure(piece.error());
  const auto steps = open_steps(*piece, d_row, d_col);
  return steps ? to_js(decimal(*steps)) : failure(steps.error());
}

}  // namespace

EMSCRIPTEN_BINDINGS(formulas) {
  emscripten::function("openSteps", steps_in_the_open);
}

}  // namespace tiaoma::wasm
