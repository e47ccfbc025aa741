#pragma once

#include <span>
#include <string_view>

#include "judge/description/lines.hpp"
#include "judge/format.hpp"

// A problem as data. docs/judging.md explains each line.
namespace tiaoma::judge {

// What the lines mean. They are known to agree with each other, but not to keep to any limit.
Result<Format> format_of(const DescriptionLines& lines);

// For a text from anywhere. Its format can be tested in a bounded time, and has a sample that it can read.
Result<Format> parse_description(std::string_view text);
Result<Format> checked_format_of(const DescriptionLines& lines);

// Its word on the line `input`.
std::string_view name_of(Item item);
// The value of the line `input`.
std::string text_of(std::span<const Slot> slots);

}  // namespace tiaoma::judge
