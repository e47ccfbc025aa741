#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/point.hpp"

// Bits as letters and digits. docs/formats.md fixes every detail here for good.
namespace tiaoma {

// `value` as exactly `length` base-62 digits, highest first.
std::string base62(std::uint64_t value, int length);

// The bits needed for any number below `count`.
int bits_for(int count);

class BitWriter {
 public:
  void put(std::uint32_t value, int width);
  // Exponential Golomb code: short for values near 2^order, and never long.
  void put_golomb(std::uint32_t value, int order);
  static int golomb_length(std::uint32_t value, int order);
  [[nodiscard]] std::string text() const;

 private:
  std::vector<std::uint8_t> bits_;
};

// Reading past the end, or a malformed code, gives zeros and makes ok() false.
class BitReader {
 public:
  explicit BitReader(std::string_view text) : rest_(text) {}

  std::uint32_t take(int width);
  std::uint32_t take_golomb(int order);
  [[nodiscard]] bool ok() const { return ok_; }
  // Whether only the padding of the last digit is left.
  [[nodiscard]] bool finished() const;

 private:
  void refill();

  std::string_view rest_;
  std::uint64_t group_ = 0;
  int unread_ = 0;  // the low bits of group_
  bool ok_ = true;
};

void put_point(BitWriter& bits, Point point, Size size);
// It may be off the board.
Point take_point(BitReader& bits, Size size);

// Keeps their order. Many points in reading order are written as a mask.
void put_point_list(BitWriter& bits, std::span<const Point> points, Size size);
std::vector<Point> take_point_list(BitReader& bits, Size size);

// Writes a board's obstacles as run lengths or as plain bits, whichever is shorter.
void put_mask(BitWriter& bits, std::span<const std::uint8_t> mask);

// Gives a mask of `area` points, or one of another length if the bits describe no such mask.
std::vector<std::uint8_t> take_mask(BitReader& bits, int area);

}  // namespace tiaoma
