#include "notation/cursor.hpp"

#include <algorithm>

namespace tiaoma {

std::string_view take_until(std::string_view& rest, char mark) {
  const std::string_view field = rest.substr(0, rest.find(mark));
  rest.remove_prefix(std::min(rest.size(), field.size() + 1));
  return field;
}

std::size_t characters_in(std::string_view text) {
  return text.size() - std::ranges::count_if(text, continues_character);
}

bool is_fence(std::string_view text) {
  return text.starts_with("```") || text.starts_with("~~~");
}

std::string in_lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = to_lower(c);
  return lower;
}

bool Cursor::take(char c) {
  if (peek() != c) return false;
  advance();
  return true;
}

bool Cursor::take_word(std::string_view word) {
  Cursor ahead = *this;
  for (const char c : word) {
    if (to_lower(ahead.peek()) != c) return false;
    ahead.advance();
  }
  *this = ahead;
  return true;
}

std::optional<int> Cursor::take_number() {
  constexpr int huge = 1'000'000'000;
  Cursor ahead = *this;
  const int sign = ahead.take('-') ? -1 : 1;
  if (!is_digit(ahead.peek())) return std::nullopt;
  int value = 0;
  for (; is_digit(ahead.peek()); ahead.advance()) {
    value = value >= huge / 10 ? huge : value * 10 + (ahead.peek() - '0');
  }
  *this = ahead;
  return sign * value;
}

Cursor Cursor::take_line() {
  Cursor line = *this;
  offset_ = std::min(text_.find('\n', offset_), text_.size());
  line.text_ = text_.substr(0, offset_);
  take('\n');
  return line;
}

void Cursor::skip(std::string_view characters) {
  while (!at_end() && characters.contains(peek())) advance();
}

Place Cursor::place() const {
  return Places(text_).at(offset_);
}

std::string_view Cursor::character() const {
  const std::string_view text = rest();
  std::size_t length = 1;
  while (length < text.size() && continues_character(text[length])) ++length;
  return text.substr(0, length);
}

std::string Cursor::quote() const {
  constexpr int longest = 24;
  std::string word;
  Cursor ahead = *this;
  for (int taken = 0; !ahead.at_end() && ahead.peek() != ' ' && ahead.peek() != '\n'; ++taken) {
    if (taken == longest) return word + "…";
    word += ahead.character();
    ahead.advance(ahead.character().size());
  }
  return word;
}

}  // namespace tiaoma
