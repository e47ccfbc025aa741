// Games that a view holds, and the games with stones. Each call takes a normalised puzzle.
#include <emscripten/bind.h>

#include "analysis/block.hpp"
#include "analysis/opponent.hpp"
#include "boards.hpp"
#include "convert.hpp"
#include "notation/game_text.hpp"

namespace tiaoma::wasm {
namespace {

Puzzle on_selected(const val& starts, const val& goal) {
  return {selected().board(), points_from_js(starts), point_from_js(goal)};
}

val game_move_to_js(const GameMove& move) {
  return object_of({{"player", move.player}, {"to", move.to}, {"isStone", move.is_stone}});
}

// With a strength, the computer's next move in place of the moves made.
val read_game(const val& starts, const val& goal, const val& fields, int strength) {
  auto game = parse_game(on_selected(starts, goal), view_from_js(fields));
  if (!game) return failure(game.error());
  if (strength >= 0) game->moves = {choose_move(game->position, static_cast<Strength>(strength))};
  return list_of(game->moves, game_move_to_js);
}

val block(const val& starts, const val& goal, int stones) {
  const auto best = best_block(on_selected(starts, goal), stones);
  return best ? object_of({{"steps", best->steps}, {"stones", best->stones}}) : failure(best.error());
}

}  // namespace

EMSCRIPTEN_BINDINGS(stones) {
  emscripten::function("readGame", read_game);
  emscripten::function("bestBlock", block);
}

}  // namespace tiaoma::wasm
