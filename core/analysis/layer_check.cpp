#include "analysis/layer_check.hpp"

#include "model/move.hpp"

namespace tiaoma {
namespace {

// Finds a leap from the layer before: a legal one to a missing point, and a hobbled one to a wrong point.
LayerFault fault_at(const Board& board, const Distances& distances, int layer, Point at) {
  const bool is_missing = distances.at(at) == layer;
  for (const Leap& leap : board.piece().leaps) {
    const Point from = at - leap.offset;
    if (!board.size().contains(from) || distances.at(from) != layer - 1) continue;
    const Move move = try_leap(board, from, leap);
    if (move.verdict == Verdict::legal) return {at, is_missing, from};
    if (move.verdict == Verdict::hobbled && !is_missing) return {at, is_missing, from, move.blocker};
  }
  return {at, is_missing};
}

}  // namespace

LayerCheck check_layer(Solver& solver, Point start, Point goal, int layer, std::span<const Point> written) {
  const Board& board = solver.board();
  const Size size = board.size();
  const Distances distances = solver.search().distances_from(start);
  std::vector<std::uint8_t> is_written = empty_mask(size);
  for (const Point p : written) is_written[size.index_of(p)] = 1;

  LayerCheck check;
  bool is_empty = true;
  for (const bool wants_missing : {false, true}) {
    for (int i = 0; i < size.area(); ++i) {
      const bool belongs = distances.steps[i] == layer;
      is_empty = is_empty && !belongs;
      if (belongs == wants_missing && belongs != (is_written[i] != 0))
        check.faults.push_back(fault_at(board, distances, layer, size.point_at(i)));
    }
  }
  check.is_last = is_empty || distances.at(goal) == layer;
  return check;
}

}  // namespace tiaoma
