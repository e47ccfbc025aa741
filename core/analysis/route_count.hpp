#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/routes.hpp"

namespace tiaoma {

// A natural number of any size, with just the arithmetic that counting routes needs.
class Count {
 public:
  // 17 decimal digits. That makes text and the digit limit trivial, and leaves room to add a limb for each of
  // a piece's leaps before carrying.
  using Limb = std::int64_t;

  Count() = default;
  // `digits` holds decimal digits only.
  explicit Count(std::string_view digits);
  explicit Count(std::span<const Limb> limbs);

  // `other` must not be larger.
  Count& operator-=(const Count& other);
  bool operator<(const Count& other) const;

  [[nodiscard]] bool is_zero() const { return limbs_.empty(); }
  [[nodiscard]] std::string text() const;

 private:
  void trim();

  std::vector<Limb> limbs_;  // lowest first, with no zero on top
};

// Lets a caller refuse a count before it spends a search on it.
Result<> check_countable(Size size);

// How many shortest routes there are: 0 if none, 1 if the start is the goal.
Result<Count> count_routes(const Routes& routes);

// The route with this number, from 0, in the order of Routes::next_points. Empty if there is no route.
Result<Route> route_number(const Routes& routes, Count number);

}  // namespace tiaoma
