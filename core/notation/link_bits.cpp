#include "notation/link_bits.hpp"

#include <algorithm>
#include <bit>

namespace tiaoma {
namespace {

constexpr std::string_view digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
constexpr int group_digits = 8;

// 62^n >= 2^(6n - 1) for every n up to 8, so a full group wastes about 1% of its digits.
constexpr int capacity(int length) {
  return 6 * length - 1;
}

}  // namespace

std::string base62(std::uint64_t value, int length) {
  std::string text(length, '0');
  for (int i = length - 1; i >= 0; --i, value /= digits.size()) text[i] = digits[value % digits.size()];
  return text;
}

int bits_for(int count) {
  return static_cast<int>(std::bit_width(static_cast<unsigned>(count - 1)));
}

void BitWriter::put(std::uint32_t value, int width) {
  while (width-- > 0) bits_.push_back(value >> width & 1);
}

void BitWriter::put_golomb(std::uint32_t value, int order) {
  const std::uint32_t shifted = value + (1U << order);
  const int width = static_cast<int>(std::bit_width(shifted));
  put(0, width - order - 1);
  put(shifted, width);
}

int BitWriter::golomb_length(std::uint32_t value, int order) {
  return 2 * static_cast<int>(std::bit_width(value + (1U << order))) - order - 1;
}

std::string BitWriter::text() const {
  std::string text;
  const int total = static_cast<int>(bits_.size());
  for (int first = 0; first < total; first += capacity(group_digits)) {
    const int length = std::min(group_digits, (total - first) / 6 + 1);
    std::uint64_t group = 0;
    for (int i = first; i < first + capacity(length); ++i) group = group << 1 | (i < total ? bits_[i] : 0);
    text += base62(group, length);
  }
  return text;
}

void BitReader::refill() {
  const std::string_view text = rest_.substr(0, group_digits);
  rest_.remove_prefix(text.size());
  group_ = 0;
  for (const char c : text) {
    ok_ = ok_ && digits.contains(c);
    group_ = group_ * digits.size() + digits.find(c);
  }
  unread_ = text.empty() ? 0 : capacity(static_cast<int>(text.size()));
  ok_ = ok_ && unread_ > 0 && group_ >> unread_ == 0;
}

std::uint32_t BitReader::take(int width) {
  std::uint32_t value = 0;
  while (width-- > 0) {
    if (unread_ == 0) refill();
    if (!ok_) return 0;
    value = value << 1 | static_cast<std::uint32_t>(group_ >> --unread_ & 1);
  }
  return value;
}

std::uint32_t BitReader::take_golomb(int order) {
  constexpr int widest = 24;  // more than any board's area needs
  int width = order;
  while (ok_ && take(1) == 0) ok_ = ok_ && ++width <= widest;
  return ok_ ? (1U << width | take(width)) - (1U << order) : 0;
}

bool BitReader::finished() const {
  return ok_ && rest_.empty() && unread_ < 6 && (group_ & ((1U << unread_) - 1)) == 0;
}

}  // namespace tiaoma
