#include "notation/game_text.hpp"

#include <algorithm>

#include "model/limits.hpp"
#include "notation/normalise.hpp"
#include "notation/point_text.hpp"

namespace tiaoma {
namespace {

constexpr const char* between_moves = " \n,;()[]";

int number_in(const View& view, std::string_view name) {
  return Cursor(field_in(view, name)).take_number().value_or(0);
}

Result<> make_moves(GameRecord& game, Cursor text, bool is_block) {
  for (text.skip(between_moves); !text.at_end(); text.skip(between_moves)) {
    const Cursor start = text;
    const bool is_stone = text.take('#') || is_block;
    text.skip(" ([");
    const auto to = take_point(text, {game.position.board().size().rows});
    if (!to) return fail("bad-point.text", {start.quote()});
    if (game.moves.size() == limits::game_moves) return fail("limit.moves", {limits::game_moves});
    const auto mover = is_block ? 0 : game.position.standing().mover;
    game.moves.push_back({*to, is_stone, mover.value_or(0)});
    const auto made = mover ? game.position.make(game.moves.back()) : fail("illegal-move.over");
    if (!made) return fail("illegal-move", {game.moves.size(), *to, made.error().key});
  }
  return {};
}

}  // namespace

Result<GameRecord> parse_game(Puzzle puzzle, const View& view) {
  const bool is_block = field_in(view, "mode") == "block";
  const bool is_race = field_in(view, "mode") == "race";
  const int stones = is_block || is_race ? std::max(number_in(view, "stones"), is_block ? 1 : 0) : 0;
  auto checked =
      check_stones(puzzle.board.size(), stones, is_block ? limits::block_stones : limits::race_stones);
  if (!checked) return pass_on(checked);
  std::vector<Point>& starts = puzzle.starts;
  // In a race a lone start is shared, since pieces do not block each other.
  if (is_race && starts.size() == 1) starts.push_back(starts.front());
  if (!is_race && !is_block) {
    starts.front() = starts[std::min<std::size_t>(number_in(view, "start"), starts.size() - 1)];
    starts.erase(starts.begin() + 1, starts.end());
  }
  GameRecord game{Position(puzzle, stones)};
  checked = make_moves(game, Cursor(normalise_text(field_in(view, "moves"))), is_block);
  if (!checked) return pass_on(checked);
  return game;
}

}  // namespace tiaoma
