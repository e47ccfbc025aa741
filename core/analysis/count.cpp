#include "analysis/count.hpp"

#include <algorithm>

#include "model/problem.hpp"

namespace tiaoma {
namespace {

constexpr std::size_t limb_digits = 9;
constexpr std::int32_t base = 1'000'000'000;

}  // namespace

Count::Count(std::string_view digits) {
  while (!digits.empty()) {
    const std::size_t taken = std::min(digits.size(), limb_digits);
    std::int32_t limb = 0;
    for (const char digit : digits.substr(digits.size() - taken)) limb = limb * 10 + (digit - '0');
    limbs_.push_back(limb);
    digits.remove_suffix(taken);
  }
  trim();
}

Count& Count::operator+=(const Count& other) {
  const std::size_t added = other.limbs_.size();
  if (limbs_.size() < added) limbs_.resize(added);
  std::int32_t carry = 0;
  for (std::size_t i = 0; i < limbs_.size(); ++i) {
    const std::int32_t sum = limbs_[i] + carry + (i < added ? other.limbs_[i] : 0);
    carry = sum >= base ? 1 : 0;
    limbs_[i] = sum - carry * base;
  }
  if (carry != 0) limbs_.push_back(carry);
  return *this;
}

Count& Count::operator-=(const Count& other) {
  std::int32_t borrow = 0;
  for (std::size_t i = 0; i < limbs_.size(); ++i) {
    const std::int32_t rest = limbs_[i] - borrow - (i < other.limbs_.size() ? other.limbs_[i] : 0);
    borrow = rest < 0 ? 1 : 0;
    limbs_[i] = rest + borrow * base;
  }
  trim();
  return *this;
}

bool Count::operator<(const Count& other) const {
  if (limbs_.size() != other.limbs_.size()) return limbs_.size() < other.limbs_.size();
  return std::lexicographical_compare(limbs_.rbegin(), limbs_.rend(), other.limbs_.rbegin(),
                                      other.limbs_.rend());
}

int Count::digit_count() const {
  if (is_zero()) return 0;
  int digits = static_cast<int>((limbs_.size() - 1) * limb_digits);
  for (std::int32_t top = limbs_.back(); top != 0; top /= 10) ++digits;
  return digits;
}

std::string Count::text() const {
  if (is_zero()) return "0";
  std::string text = decimal(limbs_.back());
  // Adding the base pads a limb with zeros, behind a 1 that is then left out.
  for (std::size_t i = limbs_.size() - 1; i-- > 0;)
    text += std::string_view(decimal(limbs_[i] + base)).substr(1);
  return text;
}

void Count::trim() {
  while (!limbs_.empty() && limbs_.back() == 0) limbs_.pop_back();
}

}  // namespace tiaoma
