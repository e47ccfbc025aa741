#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

#include "model/problem.hpp"

namespace tiaoma {

constexpr bool continues_character(char byte) {
  return (byte & 0xC0) == 0x80;
}

// Turns offsets in a normalised text into lines and columns. Rising offsets cost one pass over it in all.
class Places {
 public:
  explicit Places(std::string_view text) : text_(text) {}

  Place at(std::size_t offset) {
    if (offset < offset_) *this = Places(text_);
    for (; offset_ < offset; ++offset_) {
      if (text_[offset_] == '\n') {
        place_ = {place_.line + 1, 1};
      } else if (!continues_character(text_[offset_])) {
        ++place_.column;
      }
    }
    return place_;
  }

 private:
  std::string_view text_;
  std::size_t offset_ = 0;
  Place place_{1, 1};
};

constexpr bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

constexpr char to_lower(char c) {
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c + ('a' - 'A')) : c;
}

constexpr bool is_letter(char c) {
  return to_lower(c) >= 'a' && to_lower(c) <= 'z';
}

std::size_t characters_in(std::string_view text);

// Whether it begins with Markdown's fence, which is often copied together with a diagram or an input.
bool is_fence(std::string_view text);

// Only ASCII changes, so every byte keeps its place.
std::string in_lower_case(std::string_view text);

// Removes and returns the text up to the next `mark`, and removes that too.
std::string_view take_until(std::string_view& rest, char mark);

// A position in normalised text (see normalise.hpp). Copy it to look ahead, or to remember a place.
class Cursor {
 public:
  explicit Cursor(std::string_view text) : text_(text) {}

  [[nodiscard]] bool at_end() const { return offset_ == text_.size(); }
  // '\0' at the end, which normalised text never holds.
  [[nodiscard]] char peek() const { return at_end() ? '\0' : text_[offset_]; }
  [[nodiscard]] std::string_view rest() const { return text_.substr(offset_); }
  void advance(std::size_t bytes = 1) { offset_ += bytes; }

  // Each take moves past what it matches, and stays put otherwise.
  bool take(char c);
  // `word` is in lower case; the text may be in any.
  bool take_word(std::string_view word);
  // An optional minus and digits. A value too large for any limit comes out as 10^9.
  std::optional<int> take_number();
  // The rest of this line as a cursor of its own, which still knows its place in the whole text.
  Cursor take_line();
  void skip(std::string_view characters);
  void skip_all(char c) { offset_ = std::min(text_.find_first_not_of(c, offset_), text_.size()); }
  // A literal is one number to pass, where a string_view is a copy in memory at every call.
  void skip(const char* characters = " ") { skip(std::string_view(characters)); }
  bool take_word(const char* word) { return take_word(std::string_view(word)); }

  // Takes time in proportion to the text before it, so keep it for errors and warnings.
  [[nodiscard]] Place place() const;
  // The word here, cut to a length that suits a message.
  [[nodiscard]] std::string quote() const;
  // The character here, which may be several bytes.
  [[nodiscard]] std::string_view character() const;

 private:
  std::string_view text_;
  std::size_t offset_ = 0;
};

}  // namespace tiaoma
