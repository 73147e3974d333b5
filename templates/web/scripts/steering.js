"use strict";

// Turns keys and drags into the wish to take one of a cell's exits.
const ARROWS = {
  ArrowUp: { sign: "↑", heading: [0, -1] },
  ArrowRight: { sign: "→", heading: [1, 0] },
  ArrowDown: { sign: "↓", heading: [0, 1] },
  ArrowLeft: { sign: "←", heading: [-1, 0] },
};
const BEHIND_FOR_STEPS = [0, 1350]; // how far the ball must lag to take one step, and two at once
const distance = (p, q) => Math.hypot(p[0] - q[0], p[1] - q[1]);

// Gives each exit a key of its own: the arrows where they fit best, and digits to any left over.
function keysFor(board, cell) {
  const center = board.data.centers[cell];
  const exits = [...board.exits[cell].keys()];
  const angle = (key, exit) => {
    const door = board.exits[cell].get(exit);
    const [x, y] = ARROWS[key].heading;
    return Math.acos(((door[0] - center[0]) * x + (door[1] - center[1]) * y) / distance(door, center));
  };
  const bestMatch = ([key, ...keys], free) => {
    if (!key) return { cost: free.length * 100, pairs: [] };
    const options = free.map((exit) => {
      const rest = bestMatch(keys, free.filter((other) => other !== exit));
      return { cost: rest.cost + angle(key, exit) ** 2, pairs: [[key, exit], ...rest.pairs] };
    });
    return options.reduce((a, b) => (b.cost < a.cost ? b : a), bestMatch(keys, free));
  };
  const own = new Map(bestMatch(Object.keys(ARROWS), exits).pairs);
  const leftOver = exits.filter((exit) => ![...own.values()].includes(exit));
  leftOver.forEach((exit, index) => own.set(String(index + 1), exit));
  // An arrow that is nobody's own still takes an exit that lies roughly its way.
  const exitFor = (key) => own.get(key) ?? exits.find((exit) => key in ARROWS && angle(key, exit) < 1.1);
  const isObvious = [...own].every(([key, exit]) => key in ARROWS && angle(key, exit) < 0.5);
  const labels = isObvious ? [] : [...own].map(([key, exit]) => [ARROWS[key]?.sign ?? key, exit]);
  return { exitFor, labels };
}

// The fewest steps that bring the ball nearer to a point, if any do. Close by, each step must gain
// ground, so that pushing at a wall does not slip the ball around its end. A ball that a careless
// finger has left behind in a nook may lose ground to catch up.
function stepsTowards(board, cell, point) {
  const { centers, finish, wayOut } = board.data;
  const behind = distance(centers[cell], point);
  const gapAfter = (route) => {
    const [from, to] = route.slice(-2);
    const isHub = to === finish && !wayOut; // whose middle is far from its door
    const door = board.exits[from].get(to);
    return distance(isHub ? door.map((value, axis) => 2 * value - centers[from][axis]) : centers[to], point);
  };
  let routes = [[cell]];
  for (const least of BEHIND_FOR_STEPS) {
    if (behind < least) break;
    routes = routes.flatMap((route) => [...board.exits[route.at(-1)].keys()].map((next) => [...route, next]));
    const best = routes.reduce((a, b) => (gapAfter(b) < gapAfter(a) ? b : a));
    if (gapAfter(best) < behind - 60) return best.slice(1);
  }
  return [];
}

function steer(board, game) {
  addEventListener("keydown", (event) => {
    const isOurs = event.key in ARROWS || /^[1-9]$/.test(event.key);
    if (!isOurs || event.altKey || event.ctrlKey || event.metaKey || !game.wake()) return;
    event.preventDefault();
    game.move(keysFor(board, game.here).exitFor(event.key));
    board.showKeys(game.isSolved ? [] : keysFor(board, game.here).labels);
  });

  let last = null, tap = null;
  const follow = (event) => {
    const { point, pixel } = board.locate(event);
    const reach = Math.max(3000, 56 * pixel);
    // A quick drag reports few points, so the ball is led through those in between.
    const strides = Math.ceil(distance(last ?? point, point) / 200) || 1;
    for (let stride = 1; stride <= strides; stride++) {
      const spot = (last ?? point).map((value, axis) => value + ((point[axis] - value) * stride) / strides);
      const isNear = () => distance(board.data.centers[game.here], spot) < reach;
      const takes = (steps) => steps.length > 0 && steps.every((cell) => game.move(cell));
      while (isNear() && takes(stepsTowards(board, game.here, spot)));
    }
    last = point;
  };
  board.svg.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button || !game.wake()) return;
    board.svg.setPointerCapture(event.pointerId);
    last = null;
    const before = game.here;
    follow(event);
    tap = game.here === before ? last : null;
  });
  // A tap on the trail, well away from the ball, rubs it out back to there.
  board.svg.addEventListener("pointerup", (event) => {
    const { point, pixel } = board.locate(event);
    const away = (cell) => distance(board.data.centers[cell], point);
    if (!tap || distance(tap, point) > 8 * pixel || away(game.here) < Math.max(2000, 32 * pixel)) return;
    const nearest = game.trail.reduce((a, b) => (away(b) < away(a) ? b : a));
    if (away(nearest) < 600) game.backTo(nearest);
  });
  board.svg.addEventListener("pointermove", (event) => {
    if (board.svg.hasPointerCapture(event.pointerId)) follow(event);
  });
}
