// A route over every point.
import { region } from '../../../../scene/distances.ts';
import type { Shape } from '../../../../scene/shapes.ts';
import type { Stage } from '../../../../scene/stage.ts';
import { numberedTour, orderOf } from '../../../../scene/tour.ts';
import { withClosingLeap } from '../../../../state/questions.ts';
import type { Session } from '../../../../state/session.ts';
import { indexOf } from '../../../../wasm/points.ts';
import type { DistanceMap, Route } from '../../../../wasm/types.ts';
import { exploreTranslator } from '../words.ts';
import type { QuestionView } from './view.ts';

interface Drawn {
  /** The move that lands on each point. */
  order: DistanceMap;
  /** With the leap that closes it. */
  line: Route;
}

const drawings = new WeakMap<Route, Drawn>();
const evenPoints = new WeakMap<DistanceMap, DistanceMap>();

function drawn({ outcome, puzzle }: Session): Drawn | undefined {
  const route = outcome?.route;
  if (route && !drawings.has(route)) {
    drawings.set(route, { order: orderOf(puzzle.board, route), line: withClosingLeap(puzzle, route) });
  }
  return route ? drawings.get(route) : undefined;
}

/** The points of the start's colour, which are those an even number of moves from it. */
function colouring(stage: Stage, { queries, puzzle }: Session): Shape[] {
  const reach = queries.ask('reach', 'distances', puzzle.board, puzzle.starts, false).value;
  if (!reach) return [];
  if (!evenPoints.has(reach))
    evenPoints.set(reach, { steps: reach.steps.map((steps) => (steps % 2 === 0 ? 0 : -1)), farthest: 0 });
  return region(stage, evenPoints.get(reach) as DistanceMap, stage.palette.goal);
}

export const tour: QuestionView = {
  tools: ['move', 'obstacle', 'erase'],
  drawsRoute: true,
  underlay(stage, session) {
    if (session.outcome?.evidence?.proof === 'colours') return colouring(stage, session);
    const found = session.view.routes === 'off' ? undefined : drawn(session);
    return found ? numberedTour(stage, found.line, found.order) : [];
  },
  describe(session, point, language) {
    const move = drawn(session)?.order.steps[indexOf(session.puzzle.board, point)];
    return session.solution && (move ? exploreTranslator(language)('visited', move, 1) : '');
  },
};
