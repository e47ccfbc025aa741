// A whole search for the package's API, which needs none of its steps.
#include <emscripten/bind.h>

#include "analysis/tracer.hpp"
#include "boards.hpp"
#include "convert.hpp"
#include "model/limits.hpp"

namespace tiaoma::wasm {
namespace {

val whole_search(const val& start, const val& goal, const std::string& algorithm) {
  const Board& board = selected().board();
  if (board.size().area() > limits::traced_area)
    return failure(problem("limit.traced-area", {limits::traced_area}));
  const Point from = point_from_js(start);
  const auto traced = trace_search(board, {&from, 1}, point_from_js(goal), algorithm);
  if (!traced) return failure(traced.error());
  return object_of({{"route", traced->routes.front()}, {"expanded", expanded_points(board, *traced)}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(searches) {
  emscripten::function("search", whole_search);
}

}  // namespace tiaoma::wasm
