#include "judge/scanner.hpp"

#include <algorithm>

#include "judge/headings.hpp"
#include "notation/cursor.hpp"

namespace tiaoma::judge {
namespace {

bool is_separator(char c) {
  return c == ' ' || c == '\n' || c == ',' || c == '(' || c == ')';
}

// Markdown's marks for a quotation and for code within a line. More backticks are a fence.
bool is_markup(const char* at) {
  return at[0] == '>' || (at[0] == '`' && at[1] != '`');
}

// Up to four digits and then `ending`, which `at` moves past. Anything else gives 0, which is on no board.
int take_short_number(const char*& at, char ending) {
  int value = 0;
  for (int digits = 0; digits < 4 && is_digit(*at); ++digits) value = value * 10 + (*at++ - '0');
  if (*at != ending) return 0;
  ++at;
  return value;
}

}  // namespace

Scanner::Scanner(const std::string& text, std::size_t begin) : text_(text) {
  move_past(begin);
  usual_until_ = reached_;
  starts_line_ = true;
}

bool Scanner::at_end() const {
  return ends_data(rest(), starts_line_);
}

bool Scanner::ends_after(std::size_t length) const {
  const std::size_t end = at_ + length;
  return end == text_.size() || is_separator(text_[end]) || text_[end] == '`' ||
         ends_data(text_.substr(end), false);
}

int Scanner::words_on_line() const {
  constexpr int most = 100;
  Scanner ahead = *this;
  int words = 0;
  for (; words < most && !ahead.at_end() && (words == 0 || !ahead.starts_line_); ++words) {
    ahead.take(std::min(ahead.rest().find_first_of(" \n,()"), ahead.rest().size()));
  }
  return words;
}

bool Scanner::on_last_line() const {
  Scanner ahead = *this;
  ahead.take(std::min(rest().find('\n'), rest().size()));
  return ahead.at_end();
}

void Scanner::move_past(std::size_t end) {
  const char* const text = text_.data();
  reached_ = end;
  starts_line_ = false;
  for (at_ = end; is_separator(text[at_]) || is_markup(text + at_); ++at_) starts_line_ |= text[at_] == '\n';
}

void Scanner::take(std::size_t length, int tokens) {
  if (usual_until_ == reached_ && starts_line_ == line_expected_) usual_until_ = at_ + length;
  lines_ += starts_line_ ? 1 : 0;
  tokens_ += tokens;
  line_expected_ = false;
  move_past(at_ + length);
}

std::optional<std::int64_t> Scanner::take_number() {
  const char* const token = text_.data() + at_;
  std::size_t length = *token == '-' || *token == '+' ? 1 : 0;
  if (!is_digit(token[length])) return std::nullopt;
  std::int64_t value = 0;
  for (; is_digit(token[length]); ++length) {
    value = value >= huge / 10 ? huge : value * 10 + (token[length] - '0');
  }
  if (!ends_after(length)) return std::nullopt;
  take(length);
  return *token == '-' ? -value : value;
}

std::int64_t Scanner::take_plain_points(std::int64_t most, Size size, Point except,
                                        std::vector<Cell>& points) {
  if (!starts_line_) return 0;
  const char* line = text_.data() + at_;
  std::int64_t taken = 0;
  for (const char* at = line; taken < most; ++taken, line = at) {
    const int row = take_short_number(at, ' ');
    const Point p{row, take_short_number(at, '\n')};
    if (!size.contains(p) || p == except) break;
    points.emplace_back(p);
  }
  if (taken == 0) return 0;
  const std::size_t end = line - 1 - text_.data();
  if (usual_until_ == reached_) usual_until_ = end;
  lines_ += taken;
  tokens_ += 2 * taken;
  move_past(end);
  return taken;
}

}  // namespace tiaoma::judge
