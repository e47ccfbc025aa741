// What the search, play and race modes ask. Points come from a normalised puzzle, so they are on the board.
#include <emscripten/bind.h>

#include "analysis/game.hpp"
#include "analysis/generator.hpp"
#include "analysis/trace.hpp"
#include "boards.hpp"
#include "convert.hpp"

namespace tiaoma::wasm {
namespace {

val trace(const val& starts, const val& goal) {
  const Trace traced = trace_search(selected().board(), points_from_js(starts), point_from_js(goal));
  return object_of({{"order", traced.order},
                    {"queuedAt", traced.queued_at},
                    {"moves", traced.moves},
                    {"lastStep", traced.last_step},
                    {"parents", list_of(traced.parents)},
                    {"finalStep", final_step(traced)},
                    {"isBackward", direction_for(traced.parents.size()) == Direction::backward}});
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
    loaded_trace.parents.push_back(flat_points_from_js(parents[i]));
}

val tried_to_js(const TriedLeap& tried) {
  if (tried.move.verdict != Verdict::legal) return to_js(tried.move);
  return object_of({{"to", tried.move.to}, {"verdict", to_js(tried.is_new ? "queued" : "seen")}});
}

val moment(int step) {
  const Moment now = moment_at(selected().board(), loaded_trace, step);
  return object_of({{"step", now.step},
                    {"taken", now.taken},
                    {"seen", now.seen},
                    {"current", now.current},
                    {"tried", list_of(now.tried, tried_to_js)},
                    {"hasTriedAll", now.has_tried_all},
                    {"followed", now.followed}});
}

int next_stop(int step, int stride, bool is_back) {
  return (is_back ? step_before : step_after)(selected().board(), loaded_trace, step,
                                              static_cast<Stride>(stride));
}

val standing(const val& list, const val& goal) {
  std::vector<Player> players;
  for (int i = 0; i < get_int(list, "length"); ++i) {
    const val player = list[i];
    players.push_back(
        {point_from_js(get(player, "at")), get_int(player, "moves"), get(player, "isStranded").isTrue()});
  }
  const auto [mover, winners] = standing_of(players, point_from_js(goal));
  return object_of({{"mover", mover}, {"winners", list_of(winners)}});
}

val review(const val& walk, const val& goal, int at_least) {
  const auto [left, lost, next] =
      review_walk(selected(), points_from_js(walk), point_from_js(goal), at_least);
  return object_of({{"left", left}, {"lost", lost}, {"next", left > 0 ? to_js(next) : val::undefined()}});
}

val generate_puzzle(const val& options, std::int64_t seed) {
  const auto piece = piece_from_js(get(options, "piece"));
  if (!piece) return failure(piece.error());
  const Size size{get_int(options, "rows"), get_int(options, "cols")};
  return to_js(generate(size, *piece, get_int(options, "steps"), static_cast<std::uint64_t>(seed)));
}

}  // namespace

EMSCRIPTEN_BINDINGS(modes) {
  emscripten::function("trace", trace);
  emscripten::function("loadTrace", load_trace);
  emscripten::function("moment", moment);
  emscripten::function("nextStop", next_stop);
  emscripten::function("standing", standing);
  emscripten::function("review", review);
  emscripten::function("generate", generate_puzzle);
}

}  // namespace tiaoma::wasm
