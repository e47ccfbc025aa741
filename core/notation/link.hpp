#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/puzzle.hpp"

// Links are stored data: docs/links.md is their specification.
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

struct Link {
  Puzzle puzzle;
  View view;
};

// The text that goes after '#'.
Result<std::string> format_link(const Puzzle& puzzle, const View& view = default_view());

// Takes that text or a whole address, in whatever state a chat app left it.
Result<Link> parse_link(std::string_view text);

// `body` with its check value. Exposed so that tests can make links with a right one but bad contents.
std::string with_check_value(std::string body);

}  // namespace tiaoma
