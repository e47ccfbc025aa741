#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/routes.hpp"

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

// Lets a caller refuse a count before it spends a search on it.
Result<> check_countable(Size size);

// How many shortest routes there are: 0 if none, 1 if the start is the goal.
Result<Count> count_routes(const Routes& routes);

// The route with this number, from 0, in the order of Routes::next_points. Empty if there is no route.
Result<Route> route_number(const Routes& routes, Count number);

}  // namespace tiaoma
