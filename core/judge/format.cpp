#include "judge/format.hpp"

#include <algorithm>
#include <array>

#include "notation/piece_text.hpp"

namespace tiaoma::judge {

FarPoint open_start_of(const Input& input, std::size_t index) {
  const Point near = input.cases[index].start;
  const auto far = input.far_starts.find(index);
  return far != input.far_starts.end() ? far->second : FarPoint{near.row, near.col};
}

Board board_of(const Case& question, const Piece& piece) {
  Board board = *Board::make(question.size, piece);
  for (const Point p : question.obstacles) board.set_obstacle(p);
  return board;
}

std::vector<Point> guarded_by(Point guard) {
  std::vector<Point> points{guard};
  const Piece knight = piece_named("knight");
  for (const Leap& leap : knight.leaps) points.push_back(guard + leap.offset);
  return points;
}

Board pawn_board_of(const Case& question, const Piece& piece) {
  Board board = *Board::make(question.size, piece);
  for (const Point p : guarded_by(question.obstacles.front())) {
    if (question.size.contains(p)) board.set_obstacle(p);
  }
  return board;
}

Result<Puzzle> puzzle_of(const Input& input, std::size_t index) {
  const Case& question = input.cases[index];
  if (auto checked = check_page_size(question.size); !checked) return pass_on(checked);
  const bool is_pawn = input.format->question == Question::pawn_routes;
  Board board = (is_pawn ? pawn_board_of : board_of)(question, input.piece);
  if (board.has_obstacle(question.start)) return fail("judge.start-guarded");
  return Puzzle{std::move(board), {question.start}, question.goal};
}

extern const Format race, horse, horse_table, horse_route, knight_moves, knight_table, knight_grid,
    knight_chess, knight_queries, lilypad, knight_pair, knight_squares, knight_steps, knight_corner,
    knight_jump, grasshopper, death_knight, river_pawn, maze;

std::span<const Format* const> all_formats() {
  static constexpr std::array table{
      &race,         &horse,          &horse_table,  &horse_route,    &knight_moves,
      &knight_table, &knight_grid,    &knight_chess, &knight_queries, &lilypad,
      &knight_pair,  &knight_squares, &knight_steps, &knight_corner,  &knight_jump,
      &grasshopper,  &death_knight,   &river_pawn,   &maze,
  };
  return table;
}

bool is_preferred(const Format& format) {
  const auto all = all_formats();
  return std::ranges::find(all, &format) <= std::ranges::find(all, &lilypad);
}

Result<const Format*> format_named(std::string_view name) {
  for (const Format* format : all_formats()) {
    if (format->name == name) return format;
  }
  return fail("bad-argument.choice", {"format", names_of(all_formats())});
}

std::string names_of(std::span<const Format* const> formats) {
  std::string names;
  for (const Format* format : formats) {
    if (!names.empty()) names += ", ";
    names += format->name;
  }
  return names;
}

}  // namespace tiaoma::judge
