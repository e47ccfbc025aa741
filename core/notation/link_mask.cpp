#include "notation/link_mask.hpp"

#include <algorithm>
#include <array>

namespace tiaoma {
namespace {

constexpr int order_width = 4;

// Free and obstacle runs take turns, free first. Only the first can be empty, so the others are stored
// less one. The last run fills the board, and is left out.
std::vector<std::int32_t> runs_of(std::span<const std::uint8_t> mask) {
  std::vector<std::int32_t> runs;
  std::int32_t length = 0;
  for (const std::uint8_t point : mask) {
    if (point == runs.size() % 2) {
      ++length;
    } else {
      runs.push_back(length);
      length = 0;
    }
  }
  return runs;
}

struct Coding {
  int order = 0;
  int length = 0;
};

// The lowest of the best orders for every second run.
Coding best_coding(const std::vector<std::int32_t>& runs, std::size_t first) {
  Coding best;
  for (int order = 0; order < 1 << order_width; ++order) {
    int length = 0;
    for (std::size_t i = first; i < runs.size(); i += 2) length += BitWriter::golomb_length(runs[i], order);
    if (order == 0 || length < best.length) best = {order, length};
  }
  return best;
}

std::vector<std::uint8_t> take_runs(BitReader& bits, std::size_t area) {
  const std::uint32_t count = bits.take_golomb(0);
  std::array<int, 2> orders{};
  if (count > 0) {
    for (int& order : orders) order = static_cast<int>(bits.take(order_width));
  }
  std::vector<std::uint8_t> mask(area, count % 2);
  std::size_t filled = 0;
  for (std::uint32_t i = 0; i < count && bits.ok(); ++i) {
    const std::size_t length = bits.take_golomb(orders[i % 2]) + (i == 0 ? 0 : 1);
    if (filled + length >= area) return {};
    std::fill_n(&mask[filled], length, i % 2);
    filled += length;
  }
  return mask;
}

}  // namespace

void put_mask(BitWriter& bits, std::span<const std::uint8_t> mask) {
  const std::vector<std::int32_t> runs = runs_of(mask);
  const auto count = static_cast<std::uint32_t>(runs.size());
  const std::array codings{best_coding(runs, 0), best_coding(runs, 1)};
  const int heading = BitWriter::golomb_length(count, 0) + (count > 0 ? 2 * order_width : 0);
  const bool plain = heading + codings[0].length + codings[1].length > std::ssize(mask);
  bits.put(plain ? 1 : 0, 1);
  if (plain) {
    for (const std::uint8_t point : mask) bits.put(point, 1);
    return;
  }
  bits.put_golomb(count, 0);
  if (count == 0) return;
  for (const Coding coding : codings) bits.put(coding.order, order_width);
  for (std::size_t i = 0; i < count; ++i) bits.put_golomb(runs[i], codings[i % 2].order);
}

std::vector<std::uint8_t> take_mask(BitReader& bits, int area) {
  if (bits.take(1) == 0) return take_runs(bits, area);
  std::vector<std::uint8_t> mask(area);
  for (std::uint8_t& point : mask) point = bits.take(1);
  return mask;
}

}  // namespace tiaoma
