#include "notation/link.hpp"

#include <algorithm>

#include "notation/link_bits.hpp"
#include "notation/marks.hpp"
#include "notation/piece_text.hpp"
#include "notation/point_text.hpp"

namespace tiaoma {
namespace {

constexpr int newest_version = 3;
constexpr int check_digits = 6;
constexpr int start_count_width = 3;
constexpr int question_width = 3;

// CRC-32 as in zip and PNG. It catches every change of one character, which a hash only makes likely.
std::uint32_t crc32(std::string_view text) {
  std::uint32_t crc = ~0U;
  for (const char c : text) {
    crc ^= static_cast<std::uint8_t>(c);
    for (int bit = 0; bit < 8; ++bit) crc = crc >> 1 ^ ((crc & 1) != 0 ? 0xEDB88320 : 0);
  }
  return ~crc;
}

// `W(1,4)[-2,1]` becomes `Wp1-4qxm2-1y`.
constexpr std::string_view piece_marks = "(,)[]-";
constexpr std::string_view link_marks = "p-qxym";

// No compound holds those letters, and no name starts with a capital, n, p or x.
std::string swap_marks(std::string_view piece, std::string_view from, std::string_view to) {
  std::string text(piece);
  const bool is_name = !text.empty() && text[0] >= 'a' && !std::string_view("npx").contains(text[0]);
  if (is_name) return text;
  for (char& c : text) {
    if (from.contains(c)) c = to[from.find(c)];
  }
  return text;
}

// Versions 1 and 2 hold only a route to one flag.
void put_task(BitWriter& bits, const Task& task, int version, Size size) {
  if (version < 3) {
    put_point(bits, task.goal(), size);
    bits.put(static_cast<std::uint32_t>(task.starts.size() - 1), start_count_width);
    for (const Point start : task.starts) put_point(bits, start, size);
    return;
  }
  bits.put(std::to_underlying(task.question), question_width);
  bits.put(task.closed ? 1 : 0, 1);
  put_point_list(bits, task.starts, size);
  put_point_list(bits, task.goals, size);
}

std::optional<Task> take_task(BitReader& bits, int version, Size size) {
  Task task;
  if (version < 3) {
    task.goals = {take_point(bits, size)};
    for (std::uint32_t left = bits.take(start_count_width) + 1; left > 0; --left)
      task.starts.push_back(take_point(bits, size));
    return task;
  }
  const std::uint32_t question = bits.take(question_width);
  if (question >= question_shapes.size()) return std::nullopt;
  task.question = static_cast<QuestionKind>(question);
  task.closed = bits.take(1) != 0;
  task.starts = take_point_list(bits, size);
  task.goals = take_point_list(bits, size);
  return task;
}

std::unexpected<Problem> damaged() {
  return fail("link-damaged.altered");
}

Result<Puzzle> parse_contents(std::string_view text, int version, Board board) {
  const Size size = board.size();
  BitReader bits(text);
  std::optional<Task> task = take_task(bits, version, size);
  std::vector<std::uint8_t> mask = take_mask(bits, size.area());
  if (!task || !bits.finished() || std::ssize(mask) != size.area()) return damaged();
  board.set_mask(std::move(mask));
  Warnings warnings;
  auto puzzle = make_puzzle(std::move(board), std::move(*task), warnings);
  if (!puzzle || !warnings.empty()) return damaged();
  return puzzle;
}

// The lowest whose readers would show the same puzzle, and give no answer away.
int version_for(const Piece& piece, const Task& task, const View& view) {
  if (!task.is_route_to_one_flag()) return 3;
  const bool has_one_way_leaps = piece.name.contains('[');
  const bool hides_answer = field_in(view, "reveal") == "on";
  const bool is_other_game = field_in(view, "stones").find_first_not_of('0') != std::string::npos ||
                             !field_in(view, "moves").empty();
  return has_one_way_leaps || is_flagless(view) || hides_answer || is_other_game ? 2
                                                                                 : mode_of(view).link_version;
}

Result<Link> parse_fields(std::string_view rest, int version) {
  take_until(rest, '.');  // the version
  auto size = parse_size(Cursor(take_until(rest, '.')));
  if (!size) return damaged();
  if (auto checked = check_page_size(*size); !checked) return pass_on(checked);
  auto piece = parse_piece(Cursor(swap_marks(take_until(rest, '.'), link_marks, piece_marks)));
  if (!piece) return damaged();
  auto puzzle = parse_contents(take_until(rest, '.'), version, *Board::make(*size, std::move(*piece)));
  if (!puzzle) return pass_on(puzzle);
  Link link{std::move(*puzzle), take_view(rest, *size)};
  if (!parse_marks(link.view, *size)) return damaged();
  if (auto checked = check_mode(link.view, link.puzzle); !checked) return pass_on(checked);
  return link;
}

bool is_alphanumeric(char c) {
  return is_letter(c) || is_digit(c);
}

bool starts_link(std::string_view text, char letter = 'v') {
  return text.size() >= 2 && text[0] == letter && is_digit(text[1]);
}

// Empty unless a link follows this mark somewhere.
std::string_view after_mark(std::string_view text, std::string_view mark, char letter = 'v') {
  for (std::size_t at = text.find(mark); at != std::string_view::npos; at = text.find(mark, at + 1)) {
    if (starts_link(text.substr(at + mark.size()), letter)) return text.substr(at + mark.size());
  }
  return {};
}

std::string_view from_first_word(std::string_view text) {
  while (!text.empty() && !is_alphanumeric(text.front())) text.remove_prefix(1);
  return text;
}

// Drops what comes before the link: an address up to its '#' or '%23', or opening brackets and spaces.
std::string_view from_link_start(std::string_view text, char letter) {
  for (const std::string_view mark : {"#", "%23", "%2523"}) {
    if (const std::string_view link = after_mark(text, mark, letter); !link.empty()) return link;
  }
  text = from_first_word(text);
  return starts_link(text, letter) ? text : std::string_view();
}

// Drops what comes after it. The check value shows whether that took too much or too little.
std::string_view to_link_end(std::string_view text) {
  std::size_t length = 0;
  for (std::size_t i = 0; i < text.size() && (is_alphanumeric(text[i]) || text[i] == '.' || text[i] == '-');
       ++i) {
    if (is_alphanumeric(text[i])) length = i + 1;
  }
  return text.substr(0, length);
}

}  // namespace

std::string_view find_link(std::string_view text, char letter) {
  return to_link_end(from_link_start(text, letter));
}

bool resembles_link(std::string_view text) {
  for (const std::string_view mark : {"#", "%23"}) {
    if (!after_mark(text, mark).empty()) return true;
  }
  text = from_first_word(text);
  if (text.starts_with("http:") || text.starts_with("https:") || text.starts_with("file:")) return true;
  if (!starts_link(text)) return false;
  Cursor version(text.substr(1));
  return version.take_number() && version.take('.') && is_digit(version.peek());
}

std::string with_check_value(std::string body) {
  const std::string check = base62(crc32(body), check_digits);
  body += '.';
  body += check;
  return body;
}

Result<std::string> format_link(const Puzzle& puzzle, const View& view) {
  const Size size = puzzle.board.size();
  if (auto checked = check_page_size(size); !checked) return pass_on(checked);
  const std::string piece = swap_marks(puzzle.board.piece().name, piece_marks, link_marks);
  Task task = puzzle;
  if (hides_flags(view, task)) task.goals = {task.starts.front()};
  const int version = version_for(puzzle.board.piece(), task, view);
  BitWriter bits;
  put_task(bits, task, version, size);
  put_mask(bits, puzzle.board.mask());
  const std::string contents = bits.text();
  std::string body;
  for (const Fact& part :
       std::initializer_list<Fact>{"v", version, ".", size.rows, "x", size.cols, ".", piece, ".", contents}) {
    body += part.text();
  }
  if (auto put = put_view(body, view, size); !put) return pass_on(put);
  if (auto checked = check_mode(view, task); !checked) return pass_on(checked);
  return with_check_value(std::move(body));
}

std::string_view without_check_value(std::string_view link) {
  return link.substr(0, link.rfind('.'));
}

Result<int> checked_version(std::string_view link, int newest) {
  Cursor head(link.substr(1));
  const int version = head.take_number().value_or(0);
  // A later version may have another kind of check value, so it is reported before the check.
  if (version > newest && head.peek() == '.') return fail("link-version", {version});
  if (version < 1 || version > newest || with_check_value(std::string(without_check_value(link))) != link)
    return damaged();
  return version;
}

Result<Link> parse_link(std::string_view text) {
  const std::string_view link = find_link(text, 'v');
  if (link.empty()) return fail(find_link(text, 's').empty() ? "link-damaged.missing" : "link-damaged.set");
  auto version = checked_version(link, newest_version);
  return version ? parse_fields(without_check_value(link), *version) : pass_on(version);
}

}  // namespace tiaoma
