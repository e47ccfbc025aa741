#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tiaoma {

// A natural number of any size, with just the arithmetic that counting routes needs.
class Count {
 public:
  Count() = default;
  // `digits` holds decimal digits only.
  explicit Count(std::string_view digits);

  Count& operator+=(const Count& other);
  // `other` must not be larger.
  Count& operator-=(const Count& other);
  bool operator<(const Count& other) const;

  [[nodiscard]] bool is_zero() const { return limbs_.empty(); }
  [[nodiscard]] int digit_count() const;
  [[nodiscard]] std::string text() const;

 private:
  void trim();

  // Base 10^9, lowest first, with no zero on top. A decimal base makes text and the digit limit trivial.
  std::vector<std::int32_t> limbs_;
};

}  // namespace tiaoma
