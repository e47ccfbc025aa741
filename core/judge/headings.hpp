#pragma once

#include <cstdint>
#include <string_view>

// What comes along when a sample is copied from a page: headings, code fences, a copy button's label.
// All text here is normalised.
namespace tiaoma::judge {

// All that stands before a text's data.
struct Preamble {
  std::size_t length = 0;
  // The data begins on a heading's line, with a digit that could also be the heading's own number.
  bool may_be_numbered = false;
  // The headings of input and output share a line, so the output may follow the data unannounced.
  bool has_both_headings = false;
};

Preamble preamble_of(std::string_view text);

// Where the next input heading's line begins, after the line that `from` is on; else the text's size.
std::size_t next_input_heading(std::string_view text, std::size_t from);

// Whether the data is over here, which is at the start of a line or in the middle of one.
bool ends_data(std::string_view rest, bool starts_line);

// A heading in a whole statement. Sentences there use the same words, so it must consist of nothing else.
struct Heading {
  enum class Kind : std::uint8_t { none, input, output, both, other };
  Kind kind = Kind::none;
  bool names_sample = false;
  // Nothing follows it but a number and marks.
  bool is_whole_line = false;
  // Up to the end of its last word, or past its colon.
  std::size_t length = 0;
};

Heading heading_of(std::string_view line);

// In both, bars part the `words`. The first gives npos for none; the second removes one from the front.
std::size_t find_any(std::string_view line, std::string_view words);
bool take_any(std::string_view& rest, std::string_view words);

bool is_copy_label(std::string_view line);

bool looks_like_source_code(std::string_view text);

}  // namespace tiaoma::judge
