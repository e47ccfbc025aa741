// What the search, play and race modes ask. Points come from a normalised puzzle, so they are on the board.
#include <emscripten/bind.h>

#include "analysis/review.hpp"
#include "analysis/trace.hpp"
#include "board_cache.hpp"
#include "convert.hpp"

namespace tiaoma::wasm {
namespace {

// `points` holds the starts and then the goal.
val trace(const val& points) {
  const std::vector<Point> all = points_from_js(points);
  const Trace traced = trace_search(selected().board(), std::span(all).first(all.size() - 1), all.back());
  val parents = val::array();
  for (const Route& route : traced.parents) push(parents, to_js(route));
  val object = val::object();
  set(object, "order", to_js(traced.order));
  set(object, "queuedAt", to_js(traced.queued_at));
  set(object, "moves", to_js(traced.moves));
  set(object, "lastStep", to_js(traced.last_step));
  set(object, "parents", parents);
  return object;
}

val traced_leaps(int row, int col, bool backward) {
  const Board& board = selected().board();
  val list = val::array();
  for (int k = 0; k < std::ssize(board.piece().leaps); ++k) {
    const Move move = traced_leap(board, {row, col}, k, backward ? Direction::backward : Direction::forward);
    push(list, to_js(move));
  }
  return list;
}

// `points` holds the walk and then the goal.
val review(const val& points, int at_least) {
  const std::vector<Point> all = points_from_js(points);
  const Review made = review_walk(selected(), std::span(all).first(all.size() - 1), all.back(), at_least);
  val object = val::object();
  set(object, "left", to_js(made.left));
  set(object, "lost", to_js(made.lost));
  if (made.left > 0) set(object, "next", to_js(made.next));
  return object;
}

}  // namespace

EMSCRIPTEN_BINDINGS(modes) {
  emscripten::function("trace", trace);
  emscripten::function("tracedLeaps", traced_leaps);
  emscripten::function("review", review);
}

}  // namespace tiaoma::wasm
