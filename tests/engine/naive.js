// A slow solver that is plainly right, and shares nothing with the core.

/** Each piece as [longer side, shorter side, blockable] atoms. */
export const ATOMS = {
  horse: [[2, 1, true]],
  knight: [[2, 1, false]],
  'horse-elephant': [
    [2, 1, true],
    [2, 2, true],
  ],
  elephant: [[2, 2, true]],
  camel: [[3, 1, false]],
  zebra: [[3, 2, false]],
  'janggi-elephant': [[3, 2, true]],
};

/** Where the piece can go from a point. */
export function successors({ rows, cols, piece, obstacles }) {
  const blocked = new Set(obstacles.map(String));
  const isFree = ([row, col]) =>
    row >= 1 && col >= 1 && row <= rows && col <= cols && !blocked.has(`${row},${col}`);
  return ([row, col]) =>
    ATOMS[piece].flatMap(([longer, shorter, blockable]) =>
      [
        [longer, shorter],
        [shorter, longer],
      ].flatMap(([down, across]) =>
        [
          [1, 1],
          [1, -1],
          [-1, 1],
          [-1, -1],
        ].flatMap(([y, x]) => {
          const after = (i) => [
            row + y * Math.max(0, i - longer + down),
            col + x * Math.max(0, i - longer + across),
          ];
          const passed = Array.from({ length: longer + 1 }, (_, i) => after(i));
          return (blockable ? passed : [passed[0], passed[longer]]).every(isFree) ? [after(longer)] : [];
        }),
      ),
    );
}

/** The fewest moves from each start, or null. */
export function fewestMoves(puzzle) {
  const next = successors(puzzle);
  return puzzle.starts.map((start) => {
    const found = new Map([[`${start}`, 0]]);
    const queue = [start];
    for (const at of queue) {
      for (const to of next(at))
        if (!found.has(`${to}`) && queue.push(to)) found.set(`${to}`, found.get(`${at}`) + 1);
    }
    return found.get(`${puzzle.goal}`) ?? null;
  });
}
