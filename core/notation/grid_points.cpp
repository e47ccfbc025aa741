// Turns the cells of a grid into obstacles, starts and flags, and says what that assumed.
#include "notation/grid_points.hpp"

#include <algorithm>
#include <utility>

#include "model/limits.hpp"

namespace tiaoma {
namespace {

// Past this many, the text is no grid, and a list of its symbols would not help.
constexpr int most_unclear = 8;

bool is_mark(Meaning meaning) {
  return meaning == Meaning::start || meaning == Meaning::goal;
}

class GridFiller {
 public:
  GridFiller(Grid& grid, Cells cells, const GridReading& reading)
      : grid_(grid), cells_(std::move(cells)), reading_(reading) {}

  void fill() {
    grid_.size = cells_.size;
    for (const CellSymbol& symbol : cells_.symbols) meanings_.push_back(meaning_of(symbol));
    if (grid_.is_binary) choose_wall_digit();
    list_symbols();
    refuse_unclear();
    set_marks_and_mask();
  }

 private:
  [[nodiscard]] bool is_wall_or_free_digit(const CellSymbol& symbol) const {
    return grid_.is_binary && (symbol.name == "0" || symbol.name == "1");
  }

  Meaning meaning_of(const CellSymbol& symbol) {
    grid_.is_foreign |= !is_own_symbol(symbol.name) || is_wall_or_free_digit(symbol);
    const Meaning chosen = chosen_meaning(symbol, reading_.legend);
    if (chosen != Meaning::unclear || is_wall_or_free_digit(symbol)) return chosen;
    const Meaning usual = usual_meaning(symbol, cells_);
    if (!is_own_symbol(symbol.name) && !symbol.name.empty()) note_assumed(symbol, usual);
    return usual;
  }

  void note_assumed(const CellSymbol& symbol, Meaning meaning) {
    const auto assume = [&](const char* key) { grid_.warnings.push_back(problem(key, {symbol.text()})); };
    if (meaning == Meaning::wall) assume("assumed.obstacle");
    if (meaning == Meaning::free) assume("assumed.free");
    if (meaning == Meaning::start) assume("assumed.start");
    if (meaning == Meaning::goal) assume("assumed.goal");
    if (meaning == Meaning::wall && symbol.count == 1) grid_.lone_wall = symbol.uses.front().where;
  }

  [[nodiscard]] bool holds(int index, std::string_view name) const {
    return cells_.symbols[cells_.indices[index]].name == name;
  }

  // Usually 1 is the wall. But a maze with 1 in both corners is walked on its ones, unless they enclose it.
  [[nodiscard]] bool walks_on_ones() const {
    const auto [rows, cols] = cells_.size;
    if (std::ranges::any_of(meanings_, is_mark) || !holds(0, "1") || !holds(rows * cols - 1, "1"))
      return false;
    int doors = 0;
    for (int row = 0; row < rows; ++row) {
      const int step = row == 0 || row == rows - 1 ? 1 : std::max(cols - 1, 1);
      for (int col = 0; col < cols; col += step) doors += holds(row * cols + col, "0") ? 1 : 0;
    }
    return doors > 2 || rows < 3 || cols < 3;
  }

  void choose_wall_digit() {
    const std::string_view wall = walks_on_ones() == reading_.swaps_digits ? "1" : "0";
    bool is_assumed = false;
    for (std::size_t i = 0; i < meanings_.size(); ++i) {
      const CellSymbol& symbol = cells_.symbols[i];
      if (meanings_[i] != Meaning::unclear || !is_wall_or_free_digit(symbol)) continue;
      meanings_[i] = symbol.name == wall ? Meaning::wall : Meaning::free;
      is_assumed = true;
    }
    if (is_assumed) grid_.warnings.push_back(problem("assumed.digits", {wall}));
  }

  void list_symbols() {
    int goals = 0;
    for (std::size_t i = 0; i < meanings_.size(); ++i)
      goals += meanings_[i] == Meaning::goal ? cells_.symbols[i].count : 0;
    for (std::size_t i = 0; i < meanings_.size(); ++i) {
      const CellSymbol& symbol = cells_.symbols[i];
      if (symbol.name.empty()) continue;
      const Meaning meaning = meanings_[i];
      const bool may_be_goal = meaning == Meaning::wall && symbol.count == 1 && goals == 0;
      const bool may_not_be_goal = meaning == Meaning::goal && goals > 1;
      const bool is_doubtful =
          meaning == Meaning::unclear || (!is_own_symbol(symbol.name) && (may_be_goal || may_not_be_goal));
      grid_.symbols.push_back({{std::string(symbol.text()), meaning}, symbol.count, is_doubtful});
    }
  }

  void refuse(const char* key, std::initializer_list<Fact> facts, const Cursor& where) {
    if (!grid_.fault) grid_.fault = problem(key, facts, where.place());
  }

  void refuse_unclear() {
    const auto first = std::ranges::find(meanings_, Meaning::unclear);
    if (first == meanings_.end()) return;
    const CellSymbol& symbol = cells_.symbols[first - meanings_.begin()];
    const Cursor& where = symbol.uses.front().where;
    const auto count = std::ranges::count(meanings_, Meaning::unclear);
    if (count == 1 || count > most_unclear) return refuse("bad-diagram.symbol", {symbol.text()}, where);
    std::string names;
    for (const GridSymbol& one : grid_.symbols) {
      if (one.meaning == Meaning::unclear) names.append(names.empty() ? "" : " ").append(one.symbol);
    }
    refuse("bad-diagram.symbols", {names}, where);
  }

  [[nodiscard]] char mark_symbol(std::size_t index) const {
    const std::string& name = cells_.symbols[index].name;
    return meanings_[index] == Meaning::goal ? 'g' : is_own_symbol(name) && is_digit(name[0]) ? name[0] : 's';
  }

  void set_marks_and_mask() {
    std::vector<std::size_t> seen(meanings_.size());
    const Meaning* meanings = meanings_.data();
    int at = 0;
    for (std::uint8_t& cell : cells_.indices) {
      const Meaning meaning = meanings[cell];
      if (is_mark(meaning) && !grid_.fault) add_mark(cell, cells_.size.point_at(at), seen[cell]++);
      cell = meaning == Meaning::wall ? 1 : 0;
      ++at;
    }
    grid_.mask = std::move(cells_.indices);
  }

  // `earlier` counts the symbol's uses before this one.
  void add_mark(std::size_t index, Point point, std::size_t earlier) {
    const std::vector<SymbolUse>& uses = cells_.symbols[index].uses;
    const Cursor& where = uses[std::min(earlier, uses.size() - 1)].where;
    check_repeat(index, earlier + 1, where);
    grid_.marks.push_back({mark_symbol(index), point, where});
  }

  // Several of T may as well be trees as targets, so only G, or a symbol that the reader has explained, can
  // be several flags.
  void check_repeat(std::size_t index, std::size_t count, const Cursor& where) {
    const CellSymbol& symbol = cells_.symbols[index];
    const bool is_chosen = chosen_meaning(symbol, reading_.legend) != Meaning::unclear;
    if (count > limits::listed_points)
      return refuse(mark_symbol(index) == 'g' ? "limit.flags" : "limit.starts", {limits::listed_points},
                    where);
    if (mark_symbol(index) != 'g') {
      if (mark_symbol(index) != 's' && count > 1) refuse("bad-diagram.twice", {where.character()}, where);
    } else if (!is_chosen) {
      if (goal_symbol_ && (*goal_symbol_ != index || symbol.name != "g"))
        refuse(*goal_symbol_ == index ? "bad-diagram.twice" : "bad-diagram.two-goals", {where.character()},
               where);
      goal_symbol_ = index;
    }
  }

  Grid& grid_;
  Cells cells_;
  const GridReading& reading_;
  std::vector<Meaning> meanings_;  // of each of the cells' symbols
  std::optional<std::size_t> goal_symbol_;
};

}  // namespace

void fill_grid(Grid& grid, Cells cells, const GridReading& reading) {
  GridFiller(grid, std::move(cells), reading).fill();
}

}  // namespace tiaoma
