#pragma once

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

}  // namespace tiaoma
