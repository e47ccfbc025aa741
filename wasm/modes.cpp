// What the search, play and race modes ask. Points come from a normalised puzzle, so they are on the board.
#include <emscripten/bind.h>

#include "analysis/game.hpp"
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
  set(object, "finalStep", to_js(final_step(traced)));
  set(object, "isBackward", val(direction_for(traced.parents.size()) == Direction::backward));
  return object;
}

// A large board is traced in a worker and read in the page, so a trace travels through JavaScript.
Trace loaded_trace;

void load_trace(const val& data) {
  loaded_trace = {
      .order = numbers_from_js(get(data, "order")),
      .queued_at = numbers_from_js(get(data, "queuedAt")),
      .moves = numbers_from_js(get(data, "moves")),
      .last_step = get_int(data, "lastStep"),
  };
  const val parents = get(data, "parents");
  for (int i = 0; i < get_int(parents, "length"); ++i)
    loaded_trace.parents.push_back(points_from_js(parents[i]));
}

val moment(int step) {
  const Moment now = moment_at(selected().board(), loaded_trace, step);
  val tried = val::array();
  for (const auto& [move, is_new] : now.tried) {
    val leap = to_js(move);
    if (move.verdict == Verdict::legal) set(leap, "verdict", to_js(is_new ? "queued" : "seen"));
    push(tried, leap);
  }
  val object = val::object();
  set(object, "step", to_js(now.step));
  set(object, "taken", to_js(now.taken));
  set(object, "seen", to_js(now.seen));
  if (now.current) set(object, "current", to_js(*now.current));
  set(object, "tried", tried);
  set(object, "hasTriedAll", val(now.has_tried_all));
  set(object, "followed", to_js(now.followed));
  return object;
}

int next_stop(int step, int stride, bool is_back) {
  return (is_back ? step_before : step_after)(selected().board(), loaded_trace, step,
                                              static_cast<Stride>(stride));
}

val standing(const val& list, int goal_row, int goal_col) {
  std::vector<Player> players;
  for (int i = 0; i < get_int(list, "length"); ++i) {
    const val player = list[i];
    players.push_back({points_from_js(get(player, "at")).front(), get_int(player, "moves"),
                       get(player, "isStranded").isTrue()});
  }
  const auto [mover, winners] = standing_of(players, {goal_row, goal_col});
  val object = val::object();
  if (mover) set(object, "mover", to_js(*mover));
  set(object, "winners", to_js(winners));
  return object;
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
  emscripten::function("loadTrace", load_trace);
  emscripten::function("moment", moment);
  emscripten::function("nextStop", next_stop);
  emscripten::function("standing", standing);
  emscripten::function("review", review);
}

}  // namespace tiaoma::wasm
