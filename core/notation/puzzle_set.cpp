#include "notation/puzzle_set.hpp"

#include <algorithm>

#include "analysis/block.hpp"
#include "analysis/questions.hpp"
#include "analysis/rating.hpp"
#include "notation/cursor.hpp"
#include "notation/game_text.hpp"

namespace tiaoma {
namespace {

constexpr int set_version = 1;
// No puzzle's link has two hyphens in a row.
constexpr std::string_view between_puzzles = "--";
constexpr std::string_view player_tag = "by-";

bool is_too_long_for_title(std::string_view text) {
  return characters_in(text) > limits::set_title_length;
}

// The moves that were made, or in a blocking puzzle those that are left. Nothing if the game is not over.
Result<std::optional<int>> moves_scored(const Link& game) {
  if (!game.puzzle.is_route_to_one_flag()) {
    auto walk = parse_walk(game.puzzle.board, game.puzzle, game.view);
    if (!walk) return pass_on(walk);
    return walk->is_finished() ? std::optional(static_cast<int>(walk->points().size()) - 1) : std::nullopt;
  }
  auto record = parse_game(game.puzzle, game.view);
  if (!record) return pass_on(record);
  const Position& position = record->position;
  const Player& player = position.players().front();
  if (mode_of(game.view).rules == GameRules::block) return position.left_from(player.at);
  return position.standing().mover ? std::nullopt : std::optional(player.moves);
}

Result<> check_set(const PuzzleSet& set) {
  if (set.puzzles.empty()) return fail("bad-argument.empty-set");
  if (set.puzzles.size() > limits::set_puzzles) return fail("limit.set-puzzles", {limits::set_puzzles});
  if (is_too_long_for_title(set.title) || is_too_long_for_title(set.player.value_or("")))
    return fail("limit.set-title", {limits::set_title_length});
  for (const Link& game : set.puzzles) {
    const Size size = game.puzzle.board.size();
    const GameRules rules = mode_of(game.view).rules;
    if (std::max(size.rows, size.cols) > limits::set_side) return fail("limit.set-side", {limits::set_side});
    if ((rules != GameRules::walk && rules != GameRules::block) || game.puzzle.starts.size() != 1)
      return fail("bad-argument.set-puzzle");
    if (auto scored = moves_scored(game); !scored) return pass_on(scored);
  }
  return {};
}

Result<> check_length(std::string_view link, bool has_results) {
  const int most = has_results ? limits::results_link_length : limits::set_link_length;
  return std::ssize(link) > most ? fail("limit.set-link", {most}) : Result<>();
}

std::string_view take_part(std::string_view& text) {
  const std::string_view part = text.substr(0, text.find(between_puzzles));
  text.remove_prefix(std::min(text.size(), part.size() + between_puzzles.size()));
  return part;
}

// A field that it does not know is skipped, as in a puzzle's link.
PuzzleSet parse_set_head(std::string_view head) {
  take_until(head, '.');  // the version
  PuzzleSet set{decode_text_field(take_until(head, '.'))};
  while (!head.empty()) {
    const std::string_view field = take_until(head, '.');
    if (field.starts_with(player_tag)) set.player = decode_text_field(field.substr(player_tag.size()));
  }
  return set;
}

}  // namespace

PuzzleSet without_results(PuzzleSet set) {
  set.player.reset();
  for (Link& game : set.puzzles) {
    for (const char* name : {"moves", "score", "hints", "peeked"}) field_in(game.view, name).clear();
  }
  return set;
}

Result<std::string> format_set(const PuzzleSet& given) {
  const PuzzleSet set = given.player ? given : without_results(given);
  if (auto checked = check_set(set); !checked) return pass_on(checked);
  std::string body = "s" + std::to_string(set_version) + '.' + encode_text(tidy_line(set.title));
  if (set.player) body.append(".").append(player_tag).append(encode_text(tidy_line(*set.player)));
  for (const Link& game : set.puzzles) {
    auto link = format_link(game.puzzle, game.view);
    if (!link) return link;
    body.append(between_puzzles).append(without_check_value(*link));
  }
  std::string link = with_check_value(std::move(body));
  if (auto checked = check_length(link, set.player.has_value()); !checked) return pass_on(checked);
  return link;
}

Result<PuzzleSet> parse_set(std::string_view text) {
  const std::string_view link = find_link(text, 's');
  if (link.empty()) return fail("link-damaged.missing");
  if (auto version = checked_version(link, set_version); !version) return pass_on(version);
  std::string_view rest = without_check_value(link);
  PuzzleSet set = parse_set_head(take_part(rest));
  if (auto checked = check_length(link, set.player.has_value()); !checked) return pass_on(checked);
  // One more than the limit is enough to refuse it.
  while (!rest.empty() && set.puzzles.size() <= limits::set_puzzles) {
    auto game = parse_link(with_check_value(std::string(take_part(rest))));
    if (!game) return pass_on(game);
    set.puzzles.push_back(std::move(*game));
  }
  if (!set.player) set = without_results(std::move(set));
  if (auto checked = check_set(set); !checked) return pass_on(checked);
  return set;
}

Result<GameScore> score_of(const Link& game) {
  auto scored = moves_scored(game);
  if (!scored) return pass_on(scored);
  const std::optional<int> moves = *scored;
  if (!moves || field_in(game.view, "moves").empty()) return GameScore();
  GameScore score{.moves = *moves};
  if (mode_of(game.view).rules == GameRules::block) {
    auto block = best_block(game.puzzle, set_up_game(1, game.view).stones);
    if (!block) return pass_on(block);
    score.best = block->steps;
    if (score.moves != score.best) return score;
  } else if (game.puzzle.question == QuestionKind::tour) {
    score.best = score.moves;
  } else {
    Solver solver(game.puzzle.board);
    score.best = solve(solver, game.puzzle)->outcomes.front().steps;
  }
  const int hints = Cursor(field_in(game.view, "hints")).take_number().value_or(0);
  score.stars = stars_for(score.moves - score.best, hints, field_in(game.view, "peeked") == "on");
  return score;
}

}  // namespace tiaoma
