// What the contenders are asked about. Boards are in the form that `t.board` takes.

export const PIECES = ['horse', 'knight', 'horse-elephant'];
/** The last two are one-way: a pawn, and a horse that only advances. */
export const OTHER_PIECES = ['W', 'K', 'NA', 'camel', 'zebra', '[0,1][1,0]', '[1,-2][1,2][2,-1][2,1]'];
export const DENSITIES = [0, 10, 25, 35];

const below = (limit) => Math.floor(Math.random() * limit);

export const indexOf = ({ cols }, [row, col]) => (row - 1) * cols + col - 1;

export function randomBoard(side, piece, percent) {
  const obstacles = new Uint8Array(side * side);
  for (let at = 0; at < obstacles.length; at++) obstacles[at] = below(100) < percent ? 1 : 0;
  return { rows: side, cols: side, piece, obstacles };
}

export function freePoint(board) {
  for (;;) {
    const point = [1 + below(board.rows), 1 + below(board.cols)];
    if (!board.obstacles[indexOf(board, point)]) return point;
  }
}

/** One corridor two points wide that runs to and fro, between walls too thick to leap. */
export function windingBoard(side, piece) {
  const obstacles = new Uint8Array(side * side);
  for (let row = 0; row < side; row++) {
    if (row % 4 < 2) continue;
    const gapAtRight = Math.floor(row / 4) % 2 === 0;
    obstacles.fill(1, row * side + (gapAtRight ? 0 : 4), (row + 1) * side - (gapAtRight ? 4 : 0));
  }
  return { rows: side, cols: side, piece, obstacles };
}

/** Only one route along that corridor, and its legs: about one point to a layer, the worst case for tiles. */
export function threadBoard(side, piece, t) {
  const board = windingBoard(side, piece);
  const corridor = t.board(board);
  const distances = corridor.distancesFrom([1, 1]);
  const end = distances.indexOf(distances.reduce((a, b) => Math.max(a, b)));
  const route = corridor.route([1, 1], [Math.floor(end / side) + 1, (end % side) + 1]);
  board.obstacles.fill(1);
  route.forEach(([row, col], i) => {
    board.obstacles[indexOf(board, [row, col])] = 0;
    if (!piece.startsWith('horse') || i + 1 === route.length) return;
    const [toRow, toCol] = route[i + 1];
    const leg = [row + Math.trunc((toRow - row) / 2), col + Math.trunc((toCol - col) / 2)];
    board.obstacles[indexOf(board, leg)] = 0;
  });
  return board;
}

/** Cells of 4×4 points joined into a random tree, with long branches and many dead ends. */
export function branchingBoard(side, piece) {
  const cells = Math.floor((side + 2) / 6);
  const obstacles = new Uint8Array(side * side).fill(1);
  const dig = ([row, col], [toRow, toCol]) => {
    const [left, right] = [6 * Math.min(col, toCol), 6 * Math.max(col, toCol) + 4];
    for (let at = 6 * Math.min(row, toRow); at < 6 * Math.max(row, toRow) + 4; at++) {
      obstacles.fill(0, at * side + left, at * side + right);
    }
  };
  const isNew = ([row, col]) =>
    Math.min(row, col) >= 0 && Math.max(row, col) < cells && obstacles[6 * (row * side + col)];
  for (const path = [[0, 0]]; path.length > 0; ) {
    const [row, col] = path.at(-1);
    const ways = [-1, 1]
      .flatMap((step) => [
        [row + step, col],
        [row, col + step],
      ])
      .filter(isNew);
    if (ways.length === 0) path.pop();
    else {
      path.push(ways[below(ways.length)]);
      dig([row, col], path.at(-1));
    }
  }
  return { rows: side, cols: side, piece, obstacles };
}

/** 10% obstacles, and a wall two points thick around the middle quarter of the board. */
export function walledBoard(side, piece) {
  const board = randomBoard(side, piece, 10);
  const ring = ([row, col]) => Math.max(Math.abs(row - side / 2), Math.abs(col - side / 2)) - side / 4;
  for (let at = 0; at < side * side; at++) {
    const out = ring([Math.floor(at / side) + 1, (at % side) + 1]);
    if (out === 0 || out === 1) board.obstacles[at] = 1;
  }
  return { ...board, isInside: (point) => ring(point) < 0 };
}

export function freePointWhere(board, test) {
  for (;;) {
    const point = freePoint(board);
    if (test(point)) return point;
  }
}
