#include "judge/grid_reader.hpp"

#include <algorithm>
#include <array>

namespace tiaoma::judge {
namespace {

class GridReader {
 public:
  GridReader(Reader& in, bool is_spaced)
      : in_(in), scanner_(in.scanner()), layout_(in.format().layout), is_spaced_(is_spaced) {
    for (const Symbol& symbol : layout_.symbols) {
      const auto begins_alike = [&](const Symbol& other) { return other.text[0] == symbol.text[0]; };
      const bool is_end = symbol.ground == Ground::start || symbol.ground == Ground::goal;
      if (!is_end && std::ranges::count_if(layout_.symbols, begins_alike) == 1)
        plain_symbols_[static_cast<std::uint8_t>(symbol.text[0])] = &symbol;
    }
  }

  // A row of the wrong length is refused, since sizes in the other order would else read as another grid.
  // Words are read as a program would read them, wherever their lines break.
  void read_row(int row) {
    const int cols = in_.line().current().size.cols;
    for (int col = 1; col <= cols && in_.ok(); ++col) {
      const Symbol* symbol = next_symbol();
      // More on the line before the grid is another layout, and not a slip.
      if (symbol == nullptr && row == 1 && col == 1 && !scanner_.starts_line()) in_.set_unlikely();
      if (symbol == nullptr) return refuse_cell();
      if (col > 1 && !is_spaced_ && !scanner_.touches_last()) {
        if (scanner_.starts_line()) return refuse_row("bad-input.short-row", col - 1, scanner_.reached());
        in_.note_gap_in_grid();
        // Digits that stand apart are far more likely another problem's numbers.
        if (is_digit(symbol->text.front())) in_.set_unlikely();
      }
      take(*symbol, {row, col});
      col += take_plain_cells({row, col}, cols);
    }
    if (in_.ok() && scanner_.touches_last() && next_symbol() != nullptr)
      refuse_row("bad-input.long-row", cols, scanner_.offset());
  }

  void require_mark(Ground ground, Point marked, const Role& role) {
    if (layout_.marks(ground) && marked == Point{})
      in_.stop("bad-input.unmarked", {role.name, layout_.symbols_for(ground)}, in_.current().offset);
  }

 private:
  [[nodiscard]] const Symbol* next_symbol() const {
    const std::string_view rest = scanner_.rest();
    const Symbol* in_other_case = nullptr;
    for (const Symbol& symbol : layout_.symbols) {
      const std::string& text = symbol.text;
      if (rest.empty() || to_lower(rest.front()) != to_lower(text.front())) continue;
      if (is_spaced_ && (rest.size() < text.size() || !scanner_.ends_after(text.size()))) continue;
      if (text.size() == 1 ? rest.front() == text.front() : rest.starts_with(text)) return &symbol;
      if (text.size() == 1) in_other_case = &symbol;
    }
    return in_other_case;
  }

  // The fast path for long rows. Takes the cells after `last` while they are written in the plainest way,
  // with one space between them or none, and returns how many it took.
  int take_plain_cells(Point last, int cols) {
    const std::size_t gap = is_spaced_ ? 1 : 0;
    if (!in_.ok() || scanner_.starts_line() || scanner_.offset() != scanner_.reached() + gap) return 0;
    Case& test_case = in_.current();
    const std::string_view rest = scanner_.rest();
    Point p = last;
    std::size_t length = 0;
    for (std::size_t at = 0; p.col < cols && at < rest.size(); at = length + gap) {
      const Symbol* symbol = plain_symbols_[static_cast<std::uint8_t>(rest[at])];
      if (symbol == nullptr || (symbol->text.size() > 1 && !rest.substr(at).starts_with(symbol->text))) break;
      const std::size_t end = at + symbol->text.size();
      if (is_spaced_ && (end == rest.size() || rest[end] != ' ')) break;
      ++p.col;
      add_ground(symbol->ground, p, test_case);
      length = end;
    }
    if (length > 0) scanner_.take(length, p.col - last.col);
    return p.col - last.col;
  }

  static void add_ground(Ground ground, Point p, Case& test_case) {
    if (ground == Ground::wall) test_case.obstacles.emplace_back(p);
    if (ground == Ground::source) test_case.sources.emplace_back(p);
  }

  void take(const Symbol& symbol, Point p) {
    Case& test_case = in_.current();
    add_ground(symbol.ground, p, test_case);
    if (symbol.ground == Ground::start) in_.mark(test_case.start, p, start_role, scanner_.offset());
    if (symbol.ground == Ground::goal) in_.mark(test_case.goal, p, goal_role, scanner_.offset());
    scanner_.take(symbol.text.size());
  }

  void refuse_cell() {
    if (scanner_.at_end()) return in_.expected("part.cell");
    std::string known;
    for (const Symbol& symbol : layout_.symbols) known.append(known.empty() ? "" : " ").append(symbol.text);
    const Cursor found(scanner_.rest());
    const std::string quote = is_spaced_ ? found.quote() : std::string(found.character());
    in_.stop("bad-input.cell", {known, in_.format().name, quote}, scanner_.offset());
  }

  void refuse_row(std::string_view key, int found, std::size_t offset) {
    in_.stop(key, {in_.current().size.cols, in_.format().name, how_size_is_given(), found}, offset);
  }

  [[nodiscard]] std::string_view how_size_is_given() const {
    for (const Slot& slot : layout_.slots) {
      if (slot.item == Item::rows) return "part.rows-first";
      if (slot.item == Item::columns) return "part.cols-first";
      if (slot.item == Item::side) return "part.one-side";
    }
    return "part.fixed-size";
  }

  Reader& in_;
  Scanner& scanner_;
  const InputLayout& layout_;
  bool is_spaced_;
  // By first byte, the symbols that no other begins like, and that are no start or goal.
  std::array<const Symbol*, 256> plain_symbols_{};
};

}  // namespace

void read_grid(Reader& in, bool is_spaced) {
  GridReader grid(in, is_spaced);
  const Case& test_case = in.current();
  // With no columns there is nothing to read, however many rows are claimed.
  for (int row = 1; row <= test_case.size.rows && test_case.size.cols > 0 && in.ok(); ++row)
    grid.read_row(row);
  grid.require_mark(Ground::start, test_case.start, start_role);
  grid.require_mark(Ground::goal, test_case.goal, goal_role);
}

}  // namespace tiaoma::judge
