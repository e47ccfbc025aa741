#pragma once

#include "search/tile_board.hpp"

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

// Two tiles, one above the other, so 16 rows of 8 columns. This is all of the search that differs with SIMD.
//
// A Source is one tile, four rows down in such a pair. `down` moves it by some rows into a Tall, which
// can only be joined with others; `split` makes that a Pair, which can also move by whole columns.
namespace tiaoma::tile_pair {

#ifdef __wasm_simd128__

// A lane of 16 bits for each column, so no row can spill into the next column.
using Source = v128_t;
using Tall = v128_t;
// The north tile and then the south one.
using Pair = std::uint64_t __attribute__((vector_size(16)));

inline Source source(const TileBits& bits) {
  return wasm_u16x8_load8x8(&bits);
}

inline Tall down(Source from, int rows) {
  return wasm_i16x8_shl(from, 4 + rows);
}

inline Pair split(Tall tall) {
  return Pair(wasm_i8x16_shuffle(tall, tall, 0, 2, 4, 6, 8, 10, 12, 14, 1, 3, 5, 7, 9, 11, 13, 15));
}

#else

using Source = TileBits;

struct Pair {
  TileBits north;
  TileBits south;

  TileBits operator[](int half) const { return half == 0 ? north : south; }
  friend Pair operator|(Pair a, Pair b) { return {a.north | b.north, a.south | b.south}; }
  friend Pair operator<<(Pair a, int bits) { return {a.north << bits, a.south << bits}; }
  friend Pair operator>>(Pair a, int bits) { return {a.north >> bits, a.south >> bits}; }
};

using Tall = Pair;

inline Source source(const TileBits& bits) {
  return bits;
}

inline Tall down(Source from, int rows) {
  const TileBits lower = in_every_column(0xFFU << (4 + rows));
  return {from << (4 + rows) & lower, from >> (4 - rows) & ~lower};
}

inline Pair split(Tall tall) {
  return tall;
}

#endif

// What falls on the two western and on the two eastern tiles, after a move by some columns to the right.
inline Pair west_part(Pair pair, int cols) {
  return pair << 8 * (4 + cols);
}

inline Pair east_part(Pair pair, int cols) {
  return pair >> 8 * (4 - cols);
}

}  // namespace tiaoma::tile_pair
