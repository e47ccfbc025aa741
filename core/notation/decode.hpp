#pragma once

#include <string>
#include <string_view>

#include "model/problem.hpp"

namespace tiaoma {

Result<> check_text_size(std::size_t bytes);

// Turns text as people save and paste it (UTF-8, UTF-16 or GBK) into valid UTF-8 in which every line ends
// in '\n' alone, every kind of space is ' ', and full-width forms are ASCII. Ctrl-Z at the end is dropped.
// One character in gives one character out, so lines and columns still match what the user sees.
Result<std::string> decode_text(std::string_view bytes);

// The same, with no second copy of a large ASCII text.
Result<> decode_in_place(std::string& bytes);

// For what a program printed. Full-width letters and marks stay, since a judge tells "！" from "!".
Result<std::string> decode_output(std::string_view bytes);

}  // namespace tiaoma
