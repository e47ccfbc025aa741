// A piece from a program's arrays.
#include "notation/leap_arrays.hpp"

#include <emscripten/bind.h>

#include "convert.hpp"
#include "notation/normalise.hpp"

namespace tiaoma::wasm {
namespace {

val read_leap_arrays(const val& bytes) {
  auto text = text_from_js(bytes);
  if (!text) return failure(text.error());
  Warnings warnings;
  const auto piece = parse_leap_arrays(Cursor(normalise_text(std::move(*text))), warnings);
  if (!piece) return failure(piece.error());
  return object_of({{"name", piece->name}, {"warnings", list_of(warnings)}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(leap_arrays) {
  emscripten::function("readLeapArrays", read_leap_arrays);
}

}  // namespace tiaoma::wasm
