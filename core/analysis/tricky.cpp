#include "analysis/tricky.hpp"

#include <cstdlib>

#include "model/move.hpp"
#include "search/search.hpp"

namespace tiaoma {
namespace {

bool is_nearer(Point a, Point b) {
  return a.row * a.row + a.col * a.col < b.row * b.row + b.col * b.col &&
         std::abs(a.row) + std::abs(a.col) < std::abs(b.row) + std::abs(b.col);
}

bool misleads_greed(const Board& board, const Route& route) {
  for (std::size_t i = 1; i < route.size(); ++i) {
    for (const Leap& leap : board.piece().leaps) {
      const Move move = try_leap(board, route[i - 1], leap);
      if (move.verdict == Verdict::legal && is_nearer(move.to - route.back(), route[i] - route.back())) {
        return true;
      }
    }
  }
  return false;
}

bool rules_cost_moves(const Board& board, const Route& route) {
  Piece piece = board.piece();
  bool is_blockable = false;
  for (Leap& leap : piece.leaps) {
    is_blockable = is_blockable || !leap.blockers.empty();
    leap.blockers.clear();
  }
  Board easier = *Board::make(board.size(), std::move(piece));
  if (is_blockable) easier.set_mask({board.mask().begin(), board.mask().end()});
  return Search(easier).steps(route.front(), route.back()) < std::ssize(route) - 1;
}

}  // namespace

bool is_tricky(const Board& board, const Route& route) {
  return misleads_greed(board, route) && rules_cost_moves(board, route);
}

}  // namespace tiaoma
