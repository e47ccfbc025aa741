#include <emscripten/bind.h>

#include "analysis/generator.hpp"
#include "convert.hpp"

namespace tiaoma::wasm {
namespace {

val generate_puzzle(const val& options, std::int64_t seed) {
  const auto piece = piece_from_js(get(options, "piece"));
  if (!piece) return failure(piece.error());
  const Size size{get_int(options, "rows"), get_int(options, "cols")};
  return to_js(generate(size, *piece, get_int(options, "steps"), static_cast<std::uint64_t>(seed)));
}

}  // namespace

EMSCRIPTEN_BINDINGS(generator) {
  emscripten::function("generate", generate_puzzle);
}

}  // namespace tiaoma::wasm
