// A textbook queue search for the horse that notes its state at every step. It shares nothing with the product.
const LEAPS = [
  [-2, -1],
  [-2, 1],
  [-1, -2],
  [-1, 2],
  [1, -2],
  [1, 2],
  [2, -1],
  [2, 1],
];

function verdictOf({ rows, cols, obstacles }, moves, at, to, backward) {
  const isObstacle = (point) => obstacles.some((one) => `${one}` === `${point}`);
  const [from, end] = backward ? [to, at] : [at, to];
  const leg = from.map((n, axis) => n + Math.trunc((end[axis] - n) / 2));
  if (to[0] < 1 || to[0] > rows || to[1] < 1 || to[1] > cols) return { verdict: 'Off the board' };
  if (isObstacle(leg)) return { verdict: 'Hobbled', leg };
  if (isObstacle(to)) return { verdict: 'Obstacle' };
  return { verdict: moves.has(`${to}`) ? 'Seen already' : 'Queued' };
}

/** `states[n]` is step n, up to the last leap tried. `routes` run from each target back to the origin. */
export function naiveSearch(puzzle) {
  const backward = puzzle.starts.length > 1;
  const [origin, targets] = backward ? [puzzle.goal, puzzle.starts] : [puzzle.starts[0], [puzzle.goal]];
  const moves = new Map([[`${origin}`, 0]]);
  const parents = new Map();
  const queue = [origin];
  const states = [];
  const note = (at, more) =>
    states.push({ at, moves: moves.get(`${at}`), queue: queue.map(String), seen: moves.size, ...more });
  const isDone = () => targets.every((target) => moves.has(`${target}`));
  note(origin);
  while (queue.length > 0 && !isDone()) {
    const at = queue.shift();
    note(at);
    for (const leap of LEAPS) {
      if (isDone()) break;
      const to = [at[0] + leap[0], at[1] + leap[1]];
      const judged = verdictOf(puzzle, moves, at, to, backward);
      if (judged.verdict === 'Queued') {
        moves.set(`${to}`, moves.get(`${at}`) + 1);
        parents.set(`${to}`, at);
        queue.push(to);
      }
      note(at, { to, ...judged });
    }
  }
  const back = (point) => (point ? [point, ...back(parents.get(`${point}`))] : []);
  return { states, routes: targets.map((target) => (moves.has(`${target}`) ? back(target) : [])) };
}
