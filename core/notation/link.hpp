#pragma once

#include <string>
#include <string_view>

#include "model/puzzle.hpp"
#include "notation/view.hpp"

// Links are stored data: docs/formats.md is their specification.
namespace tiaoma {

// A text as letters and digits, and back. What holds no text gives an empty one.
std::string encode_text(std::string_view text);
std::string decode_text_field(std::string_view encoded);

// Appends `.tag-value` for each field that is set.
Result<> put_view(std::string& link, const View& view, Size size);

// Reads such fields. An unknown tag or value is skipped, since old scripts will meet newer links.
View take_view(std::string_view text, Size size);

struct Link {
  Puzzle puzzle;
  View view;
};

// The text that goes after '#'.
Result<std::string> format_link(const Puzzle& puzzle, const View& view = default_view());

// Takes that text or a whole address, in whatever state a chat app left it.
Result<Link> parse_link(std::string_view text);

// The link in such a text, if it begins with this letter and a digit. Otherwise empty.
std::string_view find_link(std::string_view text, char letter);

// Whether the text is an address, or has the beginning of a link. It may still be a damaged one.
bool resembles_link(std::string_view text);

// `body` with its check value. Exposed so that tests can make links with a right one but bad contents.
std::string with_check_value(std::string body);
std::string_view without_check_value(std::string_view link);

// The version of what find_link gave, unless that is past `newest`, or the check value is wrong.
Result<int> checked_version(std::string_view link, int newest);

}  // namespace tiaoma
