#include "notation/diagram_text.hpp"

#include "model/limits.hpp"
#include "notation/fen_puzzle.hpp"
#include "notation/link.hpp"
#include "notation/normalise.hpp"

namespace tiaoma {
namespace {

// A list may have a line for each cell, so there can be many more lines than rows.
constexpr std::size_t most_lines = std::size_t{1} << 21;
// Room for a result in words, in any language, before a link.
constexpr std::size_t head_bytes = 1500;

// A slash parts rows as a line end does. `line` is from the text without tabs, at this offset.
Result<> add_rows(GridRows& grid, const Cursor& line, std::string_view plain) {
  std::string_view rest = grid.text.substr(line.rest().data() - plain.data(), line.rest().size());
  do {
    const std::string_view row = take_until(rest, '/');
    if (!row.empty() || grid.text.data() != plain.data()) grid.rows.push_back(row);
    if (grid.rows.size() > most_lines) return fail("limit.side", {limits::side}, line.place());
  } while (!rest.empty());
  return {};
}

// Such a line may hold a colon: a row's label, a table's rule, or a list and its name.
bool is_of_grid(const Cursor& line) {
  return is_digit(line.peek()) || is_one_of(line.peek(), "|:-[{");
}

// A header line is one word, a colon and a value. `Maze 2: the spiral` and `Input:` are titles.
bool may_be_title(const Cursor& line) {
  std::string_view rest = line.rest();
  const std::string_view name = trimmed(take_until(rest, ':'));
  return name.contains(' ') || trimmed(rest, " ,;\"").empty();
}

// Whether the `name: value` lines at the top include one whose value may be a link or an address.
bool header_may_hold_address(Cursor text) {
  while (!text.at_end()) {
    Cursor line = text.take_line();
    line.skip();
    if (line.at_end() || is_fence(line.rest())) continue;
    std::string name;
    for (; is_letter(line.peek()); line.advance()) name += to_lower(line.peek());
    line.skip();
    if (name.empty() || !line.take(':')) return false;
    if (has_word("link caption labels", name)) return true;
  }
  return false;
}

// False for a line with no FEN. Only the first position is read, so a later one counts as any other text.
Result<bool> take_fen(const Cursor& line, std::optional<Fen>& fen) {
  auto found = fen ? std::nullopt : find_fen(line);
  if (!found) return false;
  if (!*found) return pass_on(*found);
  fen = std::move(**found);
  return true;
}

Result<> take_lines(std::string_view plain, DiagramHeader& header, GridRows& grid, std::optional<Fen>& fen) {
  Cursor text(plain);
  while (!text.at_end()) {
    // An empty line matters only as a spreadsheet's row.
    if (grid.text.data() == plain.data()) text.skip_all('\n');
    const Cursor whole = text.take_line();
    Cursor line = whole;
    line.skip();
    if (is_fence(line.rest())) continue;
    auto is_header = line.at_end() || is_of_grid(line) ? false : header.take(line);
    if (is_header && *is_header) continue;
    // A line such as `FEN: …` or an address has a colon too, and is no unknown setting.
    const bool is_unknown = !is_header && is_header.error().key == "bad-diagram.header";
    auto is_fen = is_header || is_unknown ? take_fen(line, fen) : false;
    if (!is_fen) return pass_on(is_fen);
    if (*is_fen) continue;
    if (!is_header) {
      const bool is_title = is_unknown && std::ssize(grid.rows) < most_titles && may_be_title(line);
      if (!is_title && !line.rest().contains("[[")) return pass_on(is_header);
    }
    if (auto added = add_rows(grid, whole, plain); !added) return added;
  }
  const auto line = header.value("diagram");
  if (!line) return {};
  auto is_fen = take_fen(*line, fen);
  if (!is_fen) return pass_on(is_fen);
  return *is_fen ? Result<>() : add_rows(grid, *line, plain);
}

Result<Grid> grid_of(const DiagramHeader& header, const GridRows& rows, const GridReading& reading) {
  if (rows.first() == rows.rows.size() && (header.value("size") || header.value("link"))) return Grid();
  return read_grid(rows, reading, header.value("piece").has_value());
}

}  // namespace

bool resembles_fen(std::string_view text) {
  const std::string head = normalise_text(std::string(text.substr(0, head_bytes)));
  return !head.contains("#v") && find_fen(Cursor(head));
}

bool is_link_rather_than_diagram(std::string_view text) {
  const std::string_view head = text.substr(0, head_bytes);
  if (resembles_fen(head)) return false;
  return resembles_link(head) && !header_may_hold_address(Cursor(normalise_text(std::string(head))));
}

DiagramText::DiagramText(std::string_view typed)
    : plain_(normalise_text(std::string(typed))),
      tabbed_(typed.contains('\t') ? normalise_table(typed) : std::string()),
      header_(typed) {}

Result<Grid> DiagramText::take_grid(const GridReading& reading, const GivenEnds& ends) {
  GridRows rows{tabbed_.empty() ? plain_ : tabbed_};
  if (auto taken = take_lines(plain_, header_, rows, fen_); !taken) return pass_on(taken);
  if (!fen_) return grid_of(header_, rows, reading);
  fen_->has_more = fen_->has_more || rows.first() < rows.rows.size();
  header_.overrule("from", ends.from);
  header_.overrule("to", ends.to);
  return grid_of_fen(*fen_);
}

}  // namespace tiaoma
