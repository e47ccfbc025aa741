#include "board_cache.hpp"

#include <array>
#include <memory>

namespace tiaoma::wasm {
namespace {

struct Entry {
  double id = -1;
  std::unique_ptr<Solver> solver;
};

// Beyond the selected board, whatever its size, the kept ones hold at most this many points.
constexpr int kept_area = 4'000'000;

std::array<Entry, 16> entries;  // the one used last comes first

void move_to_front(std::size_t index) {
  for (; index > 0; --index) std::swap(entries[index], entries[index - 1]);
}

}  // namespace

void keep_board(double id, Board board) {
  entries.back() = {};
  int area = board.size().area();
  for (Entry& entry : entries) {
    if (entry.solver) area += entry.solver->board().size().area();
    if (area > kept_area) entry = {};
  }
  entries.back() = {id, std::make_unique<Solver>(std::move(board))};
  move_to_front(entries.size() - 1);
}

bool select_board(double id) {
  for (std::size_t i = 0; i < entries.size(); ++i) {
    if (entries[i].id != id) continue;
    move_to_front(i);
    return true;
  }
  return false;
}

Solver& selected() {
  return *entries.front().solver;
}

}  // namespace tiaoma::wasm
