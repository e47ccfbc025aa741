#pragma once

#include <string>

namespace tiaoma {

// Turns UTF-8 as people save and paste it into text in which every line ends in '\n' alone, every kind of
// space is ' ', and full-width forms are ASCII. A mark at the start and Ctrl-Z at the end are dropped, and
// whatever is malformed becomes U+FFFD. One character in gives one character out, so lines and columns still
// match what the user sees. A large ASCII text that is moved in is never copied.
std::string normalise_text(std::string text);

// The same, byte for byte, except that tabs stay.
std::string normalise_table(std::string_view text);

// For what a program printed. Full-width forms stay, since a judge tells "！" from "!".
std::string normalise_output(std::string text);

// For an author's own words, which keep every character but line ends, tabs and other controls.
std::string normalise_prose(std::string text);

}  // namespace tiaoma
