/** A seeded mask with about this share of obstacles. */
export function randomMask(rows, cols, share, seed = 1) {
  let state = seed;
  return Uint8Array.from({ length: rows * cols }, () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647 < share ? 1 : 0;
  });
}
