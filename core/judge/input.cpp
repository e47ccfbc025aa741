#include "judge/input.hpp"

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

Result<Puzzle> puzzle_of(const Input& input, std::size_t index) {
  const Case& question = input.cases[index];
  if (auto checked = check_page_size(question.size); !checked) return pass_on(checked);
  return Puzzle{board_of(question, input.piece), {question.start}, question.goal};
}

}  // namespace tiaoma::judge
