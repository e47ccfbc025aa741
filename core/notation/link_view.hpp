#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/problem.hpp"

namespace tiaoma {

// Something about how a puzzle is shown that a link can carry.
struct ViewField {
  std::string_view name;
  std::string_view tag;      // in links, for good
  std::string_view words;    // the values allowed, split by spaces; none means a whole number
  std::size_t max_digits;    // of a number
  std::string_view omitted;  // the value that a link need not spell out, if any
};

std::span<const ViewField> view_fields();

// The value of each of view_fields(), in order; empty where it is not set.
using View = std::vector<std::string>;

View default_view();

// Appends `.tag-value` for each field that is set.
Result<> put_view(std::string& link, const View& view);

// Reads one `tag-value`. An unknown tag or value is skipped, since old scripts will meet newer links.
void take_view_field(std::string_view field, View& view);

}  // namespace tiaoma
