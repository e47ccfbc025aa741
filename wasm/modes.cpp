// What the search, play and race modes ask. Points come from a normalised puzzle, so they are on the board.
#include <emscripten/bind.h>

#include <array>

#include "analysis/deal.hpp"
#include "analysis/game.hpp"
#include "analysis/generator.hpp"
#include "analysis/rating.hpp"
#include "analysis/tracer.hpp"
#include "audience.hpp"
#include "boards.hpp"
#include "convert.hpp"

namespace tiaoma::wasm {
namespace {

// Records cross the boundary as the 32-bit numbers that they are made of.
template <class Record>
std::span<std::int32_t> numbers_in(std::vector<Record>& records) {
  static_assert(sizeof(Record) % sizeof(std::int32_t) == 0);
  return {reinterpret_cast<std::int32_t*>(records.data()),
          records.size() * sizeof(Record) / sizeof(std::int32_t)};
}

template <class Record>
std::vector<Record> records_from_js(const val& numbers) {
  std::vector<Record> records(get_int(numbers, "byteLength") / sizeof(Record));
  copy_from_js(numbers, numbers_in(records));
  return records;
}

val trace(const val& starts, const val& goal, const std::string& algorithm) {
  auto traced = trace_search(selected().board(), points_from_js(starts), point_from_js(goal), algorithm);
  if (!traced) return failure(traced.error());
  return object_of({{"structure", static_cast<int>(traced->structure)},
                    {"entries", numbers_in(traced->entries)},
                    {"turns", numbers_in(traced->turns)},
                    {"lastStep", traced->last_step},
                    {"routes", list_of(traced->routes)},
                    {"meeting", traced->meeting},
                    {"finalStep", final_step(*traced)}});
}

// A large board is traced in a worker and read in the page, so a trace travels through JavaScript. There is a
// slot for each side of a comparison.
std::array<Trace, 2> loaded_traces;

void load_trace(int slot, const val& data) {
  Trace& loaded = loaded_traces[slot];
  loaded = {
      .structure = static_cast<Structure>(get_int(data, "structure")),
      .entries = records_from_js<Entry>(get(data, "entries")),
      .turns = records_from_js<Turn>(get(data, "turns")),
      .last_step = get_int(data, "lastStep"),
      .meeting = get_int(data, "meeting"),
  };
  const val routes = get(data, "routes");
  for (int i = 0; i < get_int(routes, "length"); ++i)
    loaded.routes.emplace_back() = flat_points_from_js(routes[i]);
}

val tried_to_js(const TriedLeap& tried) {
  val leap = to_js(tried.move);
  set(leap, "verdict", to_js(name_of(tried.event)));
  set(leap, "estimate", to_js(tried.estimate));
  set(leap, "sparedBy", to_js(tried.spared_by));
  return leap;
}

val moment(int slot, int step) {
  const Board& board = selected().board();
  Moment now = moment_at(board, loaded_traces[slot], step);
  const Entry current = now.current.value_or(Entry{});
  return object_of({{"step", now.step},
                    {"event", name_of(now.event)},
                    {"expanded", now.expanded},
                    {"farthest", now.farthest},
                    {"steps", now.moves},
                    {"states", now.states},
                    {"waiting", numbers_in(now.waiting)},
                    {"secondQueue", numbers_in(now.second_queue)},
                    {"current", now.current ? to_js(board.size().point_at(current.point)) : val::undefined()},
                    {"estimate", int{current.estimate}},
                    {"isBackward", current.direction == Direction::backward},
                    {"tried", list_of(now.tried, tried_to_js)},
                    {"leap", now.leap},
                    {"hasTriedAll", now.has_tried_all},
                    {"endsLayer", now.ends_layer},
                    {"routeParts", numbers_in(now.route_parts)},
                    {"followed", list_of(now.followed)}});
}

int next_stop(int slot, int step, int stride, bool is_back) {
  return (is_back ? step_before : step_after)(loaded_traces[slot], step, static_cast<Stride>(stride));
}

int finding_step(int slot, const val& point) {
  return step_finding(selected().board(), loaded_traces[slot], point_from_js(point));
}

val standing(const val& list, const val& goal, bool has_stones) {
  std::vector<Player> players;
  for (int i = 0; i < get_int(list, "length"); ++i) {
    const val player = list[i];
    players.push_back({point_from_js(get(player, "at")), get_int(player, "moves"),
                       get(player, "isStranded").isTrue(), get_int(player, "stones")});
  }
  const auto [mover, winners] = standing_of(players, point_from_js(goal), has_stones);
  return object_of({{"mover", mover}, {"winners", list_of(winners)}});
}

val review(const val& walk, const val& goal, int at_least) {
  const auto [left, lost, next] =
      review_walk(selected(), points_from_js(walk), point_from_js(goal), at_least);
  return object_of({{"left", left}, {"lost", lost}, {"next", left > 0 ? to_js(next) : val::undefined()}});
}

val rating(const val& start, const val& goal) {
  const auto [traps, difficulty] = rate_puzzle(selected(), point_from_js(start), point_from_js(goal));
  return object_of({{"traps", traps}, {"difficulty", static_cast<int>(difficulty)}});
}

val generate_puzzle(const val& options, std::int64_t seed) {
  const auto piece = piece_from_js(get(options, "piece"));
  if (!piece) return failure(piece.error());
  const Size size{get_int(options, "rows"), get_int(options, "cols")};
  const int steps = get_int(options, "steps");
  const auto bits = static_cast<std::uint64_t>(seed);
  // Only the site and the package deal the games with stones.
  const int stones = get_int(options, "stones");
  if (!is_for_tag() && stones != 0) return to_js(deal_block(size, *piece, steps, stones, bits));
  if (!is_for_tag() && get(options, "isRace").isTrue()) return to_js(deal_race(size, *piece, steps, bits));
  return to_js(generate(size, *piece, steps, bits));
}

}  // namespace

EMSCRIPTEN_BINDINGS(modes) {
  emscripten::function("trace", trace);
  emscripten::function("loadTrace", load_trace);
  emscripten::function("moment", moment);
  emscripten::function("nextStop", next_stop);
  emscripten::function("stepFinding", finding_step);
  emscripten::function("standing", standing);
  emscripten::function("review", review);
  emscripten::function("stars", stars_for);
  emscripten::function("generate", generate_puzzle);
  if (is_for_tag()) return;
  emscripten::function("rating", rating);
}

}  // namespace tiaoma::wasm
