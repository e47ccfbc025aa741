#include "analysis/layer_check.hpp"

#include <algorithm>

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

bool is_last_layer(const Board& board, const Task& task, const Distances& distances, int layer) {
  bool is_empty = true;
  bool leaves_blank = false;
  for (int i = 0; i < board.size().area(); ++i) {
    const int steps = distances.steps[i];
    is_empty = is_empty && steps != layer;
    leaves_blank = leaves_blank || steps > layer || (steps == no_route && board.mask()[i] == 0);
  }
  const auto is_in_layer = [&](Point goal) { return distances.at(goal) == layer; };
  return is_empty || (task.goals.empty() ? !leaves_blank : std::ranges::any_of(task.goals, is_in_layer));
}

}  // namespace

LayerCheck check_layer(Solver& solver, const Task& task, int layer, std::span<const Point> written) {
  const Board& board = solver.board();
  const Size size = board.size();
  const Distances distances = solver.search().distances_from(task.starts);
  const std::vector<std::uint8_t> is_written = mask_of(written, size);

  LayerCheck check;
  for (const bool wants_missing : {false, true}) {
    for (int i = 0; i < size.area(); ++i) {
      const bool belongs = distances.steps[i] == layer;
      if (belongs == wants_missing && belongs != (is_written[i] != 0))
        check.faults.push_back(fault_at(board, distances, layer, size.point_at(i)));
    }
  }
  check.is_last = is_last_layer(board, task, distances, layer);
  return check;
}

}  // namespace tiaoma
