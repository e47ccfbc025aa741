#pragma once

#include <string_view>

// The headings that come along when a sample is copied from a problem's page. All text here is normalised.
namespace tiaoma::judge {

// How many bytes at the front of the text are input headings.
std::size_t headings_length(std::string_view text);

// Whether an output heading begins here, which is at the start of a line or in the middle of one.
bool is_output_heading(std::string_view rest, bool starts_line);

}  // namespace tiaoma::judge
