// What Tiaoma is measured against. Each takes a board and gives the same calls as `t.board`.
import { readFileSync } from 'node:fs';
import createGraph from 'ngraph.graph';
import ngraphPath from 'ngraph.path';
import { indexOf } from './boards.js';

const ATOMS = {
  horse: [[1, 2]],
  knight: [[1, 2]],
  'horse-elephant': [
    [1, 2],
    [2, 2],
  ],
  zebra: [[2, 3]],
  camel: [[1, 3]],
  W: [[0, 1]],
  K: [
    [0, 1],
    [1, 1],
  ],
  NA: [
    [1, 2],
    [2, 2],
  ],
};

/** Each is [rows, columns, rows to the leg, columns to the leg]. */
export function leapsOf(piece) {
  const leaps = [];
  for (let row = -3; row <= 3; row++) {
    for (let col = -3; col <= 3; col++) {
      const [short, long] = [Math.abs(row), Math.abs(col)].sort();
      const isAtom = ATOMS[piece]?.some(([a, b]) => a === short && b === long);
      if (!isAtom && !piece.includes(`[${row},${col}]`)) continue;
      leaps.push([row, col, Math.trunc(row / 2), Math.trunc(col / 2)]);
    }
  }
  return leaps;
}

export const isBlockable = (piece) => piece.startsWith('horse');

/** Calls visit(from, to, leap number) for every legal move. */
function forEachMove({ rows, cols, piece, obstacles }, visit) {
  const blockable = isBlockable(piece);
  leapsOf(piece).forEach(([dRow, dCol, legRow, legCol], leap) => {
    for (let row = Math.max(0, -dRow); row < Math.min(rows, rows - dRow); row++) {
      for (let col = Math.max(0, -dCol); col < Math.min(cols, cols - dCol); col++) {
        const from = row * cols + col;
        const to = from + dRow * cols + dCol;
        if (obstacles[from] || obstacles[to] || (blockable && obstacles[from + legRow * cols + legCol]))
          continue;
        visit(from, to, leap);
      }
    }
  });
}

/** textbook.cpp. It holds one board at a time. */
export function loadTextbook(file) {
  const imports = {
    env: { emscripten_notify_memory_growth() {} },
    wasi_snapshot_preview1: new Proxy({}, { get: () => () => 0 }),
  };
  const wasm = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(file)), imports).exports;
  wasm._initialize();
  return (board) => {
    const mask = wasm.set_size(board.rows, board.cols);
    new Uint8Array(wasm.memory.buffer, mask).set(board.obstacles);
    for (const leap of leapsOf(board.piece)) wasm.add_leap(...leap);
    const blockable = isBlockable(board.piece);
    const table = (origin, backward, into) => {
      wasm.run(indexOf(board, origin), -1, backward, blockable);
      const own = new Int32Array(wasm.memory.buffer, wasm.last_distances(), board.obstacles.length);
      into?.set(own);
      return into ?? own.slice();
    };
    return {
      steps: (from, to) => orNull(wasm.run(indexOf(board, from), indexOf(board, to), false, blockable)),
      route(from, to) {
        let at = indexOf(board, to);
        const route = [to];
        const steps = wasm.run(indexOf(board, from), at, false, blockable);
        for (let i = 0; i < steps; i++) {
          at = wasm.previous(at, blockable);
          route.push([Math.floor(at / board.cols) + 1, (at % board.cols) + 1]);
        }
        return steps < 0 ? null : route.reverse();
      },
      distancesFrom: (point, into) => table(point, false, into),
      distancesTo: (point, into) => table(point, true, into),
      spread(points) {
        for (let i = 1; i < points.length; i++) wasm.add_start(indexOf(board, points[i]));
        return table(points[0], false);
      },
    };
  };
}

const orNull = (steps) => (steps < 0 ? null : steps);

/** Written out for each leap, with its offset as a constant: a loop over the leaps takes a third longer. */
function compileFlood(offsets) {
  const leaps = offsets.map(
    (offset, leap) => `if (legal & ${1 << leap} && distances[at + ${offset}] < 0) {
      distances[at + ${offset}] = steps;
      queue[tail++] = at + ${offset};
    }`,
  );
  return new Function(
    'moves, queue, distances, start, goal',
    `distances.fill(-1);
    distances[start] = 0;
    queue[0] = start;
    for (let head = 0, tail = 1; head < tail && (goal < 0 || distances[goal] < 0); head++) {
      const at = queue[head], steps = distances[at] + 1, legal = moves[at];
      ${leaps.join('\n')}
    }
    return distances;`,
  );
}

/** Typed arrays, one reused queue, and each point's legal moves worked out beforehand as a bit mask. */
export function tunedJavaScript(board) {
  const area = board.obstacles.length;
  const [leaving, arriving] = [new Uint16Array(area), new Uint16Array(area)];
  forEachMove(board, (from, to, leap) => {
    leaving[from] |= 1 << leap;
    arriving[to] |= 1 << leap;
  });
  const offsets = leapsOf(board.piece).map(([row, col]) => row * board.cols + col);
  const [ahead, back] = [compileFlood(offsets), compileFlood(offsets.map((offset) => -offset))];
  const [queue, scratch] = [new Int32Array(area), new Int32Array(area)];
  return {
    steps(from, to) {
      const goal = indexOf(board, to);
      return orNull(ahead(leaving, queue, scratch, indexOf(board, from), goal)[goal]);
    },
    distancesFrom: (point) => ahead(leaving, queue, new Int32Array(area), indexOf(board, point), -1),
    distancesTo: (point) => back(arriving, queue, new Int32Array(area), indexOf(board, point), -1),
  };
}

/** Its fastest exact finder, NBA*, with a lower bound to guide it. It has no call for a whole board. */
export function ngraph(board) {
  const graph = createGraph();
  const { cols } = board;
  for (let at = 0; at < board.obstacles.length; at++)
    graph.addNode(at, { row: Math.floor(at / cols), col: at % cols });
  forEachMove(board, (from, to) => graph.addLink(from, to));
  const finder = ngraphPath.nba(graph, {
    oriented: true,
    heuristic: ({ data: a }, { data: b }) => Math.max(Math.abs(a.row - b.row), Math.abs(a.col - b.col)) / 2,
  });
  return { steps: (from, to) => orNull(finder.find(indexOf(board, from), indexOf(board, to)).length - 1) };
}
