// What the fill mode asks. Its points are on the board.
#include <emscripten/bind.h>

#include "analysis/layer_check.hpp"
#include "boards.hpp"
#include "convert.hpp"

namespace tiaoma::wasm {
namespace {

val layer_fault_to_js(const LayerFault& fault) {
  return object_of(
      {{"at", fault.at}, {"isMissing", fault.is_missing}, {"from", fault.from}, {"blocker", fault.blocker}});
}

val check_written(const val& start, const val& goal, int layer, const val& written) {
  const auto [faults, is_last] =
      check_layer(selected(), point_from_js(start), point_from_js(goal), layer, points_from_js(written));
  return object_of({{"faults", list_of(faults, layer_fault_to_js)}, {"isLast", is_last}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(exercise) {
  emscripten::function("checkLayer", check_written);
}

}  // namespace tiaoma::wasm
