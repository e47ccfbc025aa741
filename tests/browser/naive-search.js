// Textbook searches for the horse that note their state at every step. They share nothing with the product.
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

/** The rule that forbids the leap between `at` and `to`, if any. */
function faultOf({ rows, cols, obstacles }, at, to, backward) {
  const isObstacle = (point) => obstacles.some((one) => `${one}` === `${point}`);
  const [from, end] = backward ? [to, at] : [at, to];
  const leg = from.map((n, axis) => n + Math.trunc((end[axis] - n) / 2));
  if (to[0] < 1 || to[0] > rows || to[1] < 1 || to[1] > cols) return { verdict: 'Off the board' };
  if (isObstacle(leg)) return { verdict: 'Hobbled', leg };
  return isObstacle(to) ? { verdict: 'Obstacle' } : undefined;
}

/** `waiting` gives the points of the search's structure, as texts. */
function notebook(puzzle, waiting) {
  const [moves, parents, states] = [new Map(), new Map(), []];
  const book = { moves, states, expanded: [] };
  book.note = (at, more) =>
    states.push({ at, moves: moves.get(`${at}`), queue: waiting(), expanded: book.expanded.length, ...more });
  book.take = (at) => {
    book.expanded.push(at);
    book.note(at);
  };
  book.number = (to, at) => {
    moves.set(`${to}`, at ? moves.get(`${at}`) + 1 : 0);
    parents.set(`${to}`, at);
  };
  /** Yields the legal landings, and notes the leaps that have none. */
  book.landings = function* (at, { backward = false, sign = 1 } = {}) {
    for (const leap of LEAPS) {
      const to = [at[0] + sign * leap[0], at[1] + sign * leap[1]];
      const fault = faultOf(puzzle, at, to, backward);
      if (fault) book.note(at, { to, ...fault });
      else yield to;
    }
  };
  book.back = (point) => (moves.has(`${point}`) ? [point, ...book.back(parents.get(`${point}`))] : []);
  return book;
}

function breadthFirst(puzzle) {
  const backward = puzzle.starts.length > 1;
  const [origin, targets] = backward ? [puzzle.goal, puzzle.starts] : [puzzle.starts[0], [puzzle.goal]];
  const queue = [origin];
  const book = notebook(puzzle, () => queue.map(String));
  const isDone = () => targets.every((target) => book.moves.has(`${target}`));
  book.number(origin);
  book.note(origin);
  while (queue.length > 0 && !isDone()) {
    const at = queue.shift();
    book.take(at);
    for (const to of book.landings(at, { backward })) {
      const isNew = !book.moves.has(`${to}`);
      if (isNew) book.number(to, at);
      if (isNew) queue.push(to);
      book.note(at, { to, verdict: isNew ? 'Queued' : 'Seen already' });
      if (isDone()) break;
    }
  }
  return { ...book, routes: targets.map(book.back) };
}

function depthFirst(puzzle) {
  const [start] = puzzle.starts;
  const stack = [start];
  const book = notebook(puzzle, () => stack.map(String));
  const visit = (at) => {
    if (`${at}` === `${puzzle.goal}`) return true;
    book.take(at);
    for (const to of book.landings(at)) {
      const isNew = !book.moves.has(`${to}`);
      if (isNew) book.number(to, at);
      if (isNew) stack.push(to);
      book.note(at, { to, verdict: isNew ? 'Deeper' : 'Seen already' });
      if (isNew && visit(to)) return true;
      if (isNew) book.note(at, { verdict: 'Dead end', to: at });
    }
    stack.pop();
    return false;
  };
  book.number(start);
  book.note(start);
  visit(start);
  return { ...book, routes: [book.back(puzzle.goal)] };
}

function twoEnded(puzzle) {
  const ends = [puzzle.starts[0], puzzle.goal];
  const queues = ends.map((end) => [end]);
  const book = notebook(puzzle, () => queues.flat().map(String));
  const sides = new Map(ends.map((end, side) => [`${end}`, side]));
  for (const end of ends) book.number(end);
  book.note(ends[0]);
  for (let side = 0; queues.every(({ length }) => length > 0); side = 1 - side) {
    for (let left = queues[side].length; left > 0; left--) {
      const at = queues[side].shift();
      book.take(at);
      for (const to of book.landings(at, { backward: side === 1, sign: side ? -1 : 1 })) {
        const known = sides.get(`${to}`);
        if (known === undefined) {
          book.number(to, at);
          sides.set(`${to}`, side);
          queues[side].push(to);
        }
        book.note(at, { to, verdict: { [side]: 'Seen already', [1 - side]: 'Met' }[known] ?? 'Queued' });
        // From the meeting to each end.
        const halves = [book.back(to), [to, ...book.back(at)]];
        if (known === 1 - side) return { ...book, routes: side ? halves : halves.reverse() };
      }
    }
  }
  return { ...book, routes: [] };
}

function aStar(puzzle) {
  const { starts, goal } = puzzle;
  let open = [starts[0]];
  const h = (point) => {
    const [rows, cols] = point.map((n, axis) => Math.abs(n - goal[axis]));
    return Math.ceil(Math.max(rows / 2, cols / 2, (rows + cols) / 3));
  };
  const g = (point) => book.moves.get(`${point}`);
  const sorted = () =>
    open.sort((a, b) => g(a) + h(a) - g(b) - h(b) || h(a) - h(b) || a[0] - b[0] || a[1] - b[1]);
  const book = notebook(puzzle, () => sorted().map((point) => `${point} ${g(point)}+${h(point)}`));
  book.number(starts[0]);
  book.note(starts[0]);
  while (open.length > 0 && g(goal) === undefined) {
    const at = sorted().shift();
    book.take(at);
    for (const to of book.landings(at)) {
      const verdict = g(to) === undefined ? 'Queued' : g(to) > g(at) + 1 ? 'Shorter' : 'Seen already';
      if (verdict !== 'Seen already') {
        book.number(to, at);
        open = [...open.filter((point) => `${point}` !== `${to}`), to];
      }
      book.note(at, { to, verdict });
      if (`${to}` === `${goal}`) break;
    }
  }
  return { ...book, routes: [book.back(goal)] };
}

/** `states[n]` is step n, up to the last leap tried. `routes` follow the parents, from where the search arrived. */
export function naiveSearch(puzzle, algorithm = 'bfs') {
  return { bfs: breadthFirst, dfs: depthFirst, 'two-ended': twoEnded, astar: aStar }[algorithm](puzzle);
}
