#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/problem.hpp"

namespace tiaoma {

// Something about how a puzzle is shown, which a link can carry.
struct ViewField {
  std::string_view name;
  std::string_view tag;        // in links, for good
  std::string_view words;      // the values allowed, split by spaces
  std::size_t max_digits = 0;  // of a whole number, where there are no words
  std::string_view omitted;    // the value that a link need not spell out, if any

  // An author's marks or a game's moves, which marks.hpp and game_text.hpp read.
  [[nodiscard]] bool is_text() const { return words.empty() && max_digits == 0; }
};

std::span<const ViewField> view_fields();

// The value of each of view_fields(), in order; empty where it is not set.
using View = std::vector<std::string>;

View empty_view();
View default_view();

// `name` must be that of a field.
std::string& field_in(View& view, std::string_view name);
const std::string& field_in(const View& view, std::string_view name);

bool is_flagless(const View& view);

// Whether `words`, split by spaces, has this one.
bool has_word(std::string_view words, std::string_view word);

// Refuses a word or a number that the field cannot have. An author's text passes.
Result<> check_field(const ViewField& field, std::string_view value);

// One line, with no spaces around it.
std::string tidy_line(std::string_view text);

// The value of an attribute that works by being there: `on`, or `off` if the text says no.
Result<std::string> parse_switch(std::string_view name, std::string_view text);

// Sets the fields that an element's attribute, or a diagram's line of that name, stands for. `to` is also
// given a point, which is not read here.
Result<> set_attribute(View& view, std::string_view name, std::string_view text);

// A `name: value` line for each attribute that the view needs, except `to`.
std::string format_attributes(const View& view);

}  // namespace tiaoma
