"use strict";

// Turns keys and drags into the wish to take one of a cell's exits.
const ARROWS = {
  ArrowUp: { sign: "↑", heading: [0, -1] },
  ArrowRight: { sign: "→", heading: [1, 0] },
  ArrowDown: { sign: "↓", heading: [0, 1] },
  ArrowLeft: { sign: "←", heading: [-1, 0] },
};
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

// The exit that brings the ball nearer to a point, if one does. Every step must gain ground,
// so the ball follows a careless finger around corners but never around the end of a wall.
function exitTowards(board, cell, point) {
  const { centers, finish, wayOut } = board.data;
  let best, nearest = distance(centers[cell], point) - 60;
  for (const [exit, door] of board.exits[cell]) {
    const isHub = exit === finish && !wayOut; // whose middle is far from its door
    const aim = isHub ? door.map((value, axis) => 2 * value - centers[cell][axis]) : centers[exit];
    if (distance(aim, point) < nearest) [best, nearest] = [exit, distance(aim, point)];
  }
  return best;
}

function steer(board, game) {
  addEventListener("keydown", (event) => {
    const isOurs = event.key in ARROWS || /^[1-9]$/.test(event.key);
    if (!isOurs || event.altKey || event.ctrlKey || event.metaKey || !game.wake()) return;
    event.preventDefault();
    game.move(keysFor(board, game.here).exitFor(event.key));
    board.showKeys(game.isSolved ? [] : keysFor(board, game.here).labels);
  });

  let last = null;
  const follow = (event) => {
    const { point, pixel } = board.locate(event);
    const reach = Math.max(3000, 56 * pixel);
    // A quick drag reports few points, so the ball is led through those in between.
    const strides = Math.ceil(distance(last ?? point, point) / 200) || 1;
    for (let stride = 1; stride <= strides; stride++) {
      const spot = (last ?? point).map((value, axis) => value + ((point[axis] - value) * stride) / strides);
      const isNear = () => distance(board.data.centers[game.here], spot) < reach;
      while (isNear() && game.move(exitTowards(board, game.here, spot)));
    }
    last = point;
  };
  board.svg.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button || !game.wake()) return;
    board.svg.setPointerCapture(event.pointerId);
    last = null;
    follow(event);
  });
  board.svg.addEventListener("pointermove", (event) => {
    if (board.svg.hasPointerCapture(event.pointerId)) follow(event);
  });
}
