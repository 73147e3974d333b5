"use strict";

// Turns keys and fingers into steps of the ball, and into moves of the view.
const ARROWS = {
  ArrowUp: { sign: "↑", heading: [0, -1] },
  ArrowRight: { sign: "→", heading: [1, 0] },
  ArrowDown: { sign: "↓", heading: [0, 1] },
  ArrowLeft: { sign: "←", heading: [-1, 0] },
};
const ZOOM_STEP = 1.7;
const ZOOM_KEYS = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP };
const TAP = { pixels: 8, ms: 350 };
const distance = (p, q) => Math.hypot(p[0] - q[0], p[1] - q[1]);
const between = (p, q, share) => p.map((value, axis) => value + (q[axis] - value) * share);
const clamp = (least, value, most) => Math.max(least, Math.min(value, most));

// The part of the drawing that is seen. It follows the ball.
class View {
  constructor(board) {
    this.board = board;
    const { x, y, width, height } = board.svg.viewBox.baseVal;
    this.whole = { middle: [x + width / 2, y + height / 2], size: [width, height] };
    this.middle = this.whole.middle;
    this.zoom = 1;
    this.isHeld = false; // by a finger, under which the maze should keep still
    new MutationObserver(() => this.follow()).observe(board.ball, { attributeFilter: ["data-cell"] });
    addEventListener("resize", () => this.zoomBy(1));
    addEventListener("beforeprint", () => this.frame(this.whole.middle, 1));
    addEventListener("afterprint", () => this.moveTo(this.middle));
  }

  get ball() {
    return this.board.data.centers[this.board.ball.dataset.cell];
  }

  // How many units a screen pixel is.
  get pixel() {
    const { width, height } = this.board.svg.getBoundingClientRect();
    return Math.max(this.whole.size[0] / width, this.whole.size[1] / height) / this.zoom;
  }

  // How far the view reaches from its middle, across and down.
  get reach() {
    const { width, height } = this.board.svg.getBoundingClientRect();
    return [width, height].map((side) => (side * this.pixel) / 2);
  }

  locate([clientX, clientY]) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.board.svg.getScreenCTM().inverse());
    return [x, y];
  }

  zoomBy(factor, fixed) {
    const before = this.zoom;
    const most = Math.max(2, (before * this.pixel) / 12); // cells of about 80 px
    this.zoom = clamp(1, Math.round(before * factor * 1000) / 1000, most);
    this.board.svg.classList.toggle("zoomed", this.zoom > 1);
    this.board.svg.style.overflow = this.zoom > 1 ? "hidden" : "";
    this.moveTo(fixed ? between(fixed, this.middle, before / this.zoom) : this.ball);
    this.board.svg.dispatchEvent(new Event("zoom"));
  }

  // Moves the drawing by so many pixels. When all of it is seen, the page scrolls instead.
  pan(pixels) {
    this.moveTo(this.middle.map((value, axis) => value - pixels[axis] * this.pixel));
    if (this.zoom === 1) scrollBy(0, -pixels[1]);
  }

  follow() {
    if (this.zoom === 1) return;
    const { ball, reach, middle: from } = this;
    const free = reach.map((length) => length * (this.isHeld ? 1 : 0.45));
    const to = from.map((value, axis) => clamp(ball[axis] - free[axis], value, ball[axis] + free[axis]));
    const duration = this.isHeld || matchMedia("(prefers-reduced-motion: reduce)").matches ? 1 : 220;
    const began = performance.now() - 16; // a frame ahead, so that a ball that never rests is kept up with
    const glide = () => {
      const share = Math.min(1, (performance.now() - began) / duration);
      this.moveTo(between(from, to, 1 - (1 - share) ** 3));
      if (share < 1) this.gliding = requestAnimationFrame(glide);
    };
    glide();
  }

  moveTo(middle) {
    cancelAnimationFrame(this.gliding);
    const { whole, reach } = this;
    this.middle = middle.map((value, axis) => {
      const play = Math.max(0, whole.size[axis] / 2 - reach[axis]);
      return clamp(whole.middle[axis] - play, value, whole.middle[axis] + play);
    });
    this.frame(this.middle, this.zoom);
  }

  frame([x, y], zoom) {
    const [width, height] = this.whole.size.map((side) => side / zoom);
    this.board.svg.setAttribute("viewBox", `${x - width / 2} ${y - height / 2} ${width} ${height}`);
  }
}

// How far an arrow points from the way to the next cell, in radians.
function angleOff(board, key, from, to) {
  const [start, end] = [board.data.centers[from], board.data.centers[to]];
  const [x, y] = ARROWS[key].heading;
  return Math.acos(((end[0] - start[0]) * x + (end[1] - start[1]) * y) / distance(start, end));
}

// Whether the arrows need explaining. They do not on squares, though a road may wander a little.
function isSlanted(board) {
  const { passages } = board.data;
  const slanted = passages.filter(([a, b]) => Object.keys(ARROWS).every((key) => angleOff(board, key, a, b) > 0.4));
  return slanted.length > passages.length / 5;
}

// Gives each exit a key of its own: the arrows where they fit best, and digits to any left over.
function keysFor(board, cell) {
  const exits = [...board.exits[cell].keys()];
  const angle = (key, exit) => angleOff(board, key, cell, exit);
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
  const exitFor = (key) => own.get(key) ?? exits.find((exit) => key in ARROWS && angle(key, exit) < 0.95);
  const isObvious = [...own].every(([key, exit]) => key in ARROWS && angle(key, exit) < 0.7);
  return { exitFor, isObvious, labels: [...own].map(([key, exit]) => [ARROWS[key]?.sign ?? key, exit]) };
}

function steerByKeys(board, game, view) {
  const needsLabels = isSlanted(board);
  let isTyping = !matchMedia("(pointer: coarse)").matches;
  const showKeys = () => {
    const { isObvious, labels } = keysFor(board, game.here);
    const isWanted = isTyping && !game.isSolved && !game.setAside && (needsLabels || !isObvious);
    board.showKeys(isWanted ? labels : []);
  };
  showKeys();
  new MutationObserver(showKeys).observe(board.ball, { attributeFilter: ["data-cell"] });
  board.svg.addEventListener("pointerdown", () => {
    isTyping = false;
    showKeys();
  });
  addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || event.target.matches?.("input, select, textarea")) return;
    if (event.key in ZOOM_KEYS) view.zoomBy(ZOOM_KEYS[event.key]);
    const stopsSolver = Boolean(game.setAside);
    if (!(event.key in ARROWS || /^[1-9]$/.test(event.key)) || !game.wake()) return;
    event.preventDefault();
    isTyping = true;
    if (!stopsSolver) game.move(keysFor(board, game.here).exitFor(event.key));
    showKeys();
  });
}

// A finger's line over the maze. The ball goes only where the line has lately been, so a wall stops
// it; but it may take a whole bend at once, so a wobble does not leave it behind.
class Stroke {
  constructor(board, game, pixel) {
    Object.assign(this, { board, game, line: [], hasLed: false });
    // How near the line must pass to a cell. In a tiny maze, leeway would be a way through the walls.
    // Under 1000, pushing at a wall does not slip the ball around its end.
    this.cover = board.exits.length <= 40 ? 620 : clamp(850, 18 * pixel, 950);
  }

  // A quick drag reports few points, so those in between are filled in. The last four cells' worth count.
  extend(point) {
    const last = this.line.at(-1) ?? point;
    const strides = this.line.length ? Math.floor(distance(last, point) / 100) : 1;
    for (let stride = 1; stride <= strides; stride++) {
      this.line = [...this.line.slice(-40), between(last, point, stride / strides)];
      for (const cell of this.steps()) this.hasLed = this.game.move(cell) || this.hasLed;
    }
  }

  // The way to the cell nearest the fingertip, of those that the line leads to.
  steps() {
    const { centers, finish, wayOut, monsters } = this.board.data;
    const { here } = this.game;
    const tip = this.line.at(-1);
    let best = { cells: [here], gap: distance(centers[here], tip) - 60 };
    const routes = [[here]];
    for (const cells of routes) {
      const from = cells.at(-1);
      for (const [to, doorway] of this.board.exits[from]) {
        if (cells.includes(to)) continue;
        const isHub = to === finish && !wayOut; // whose middle is far from its door
        const spot = isHub ? between(centers[from], doorway, 2) : centers[to];
        if (!this.line.some((point) => distance(point, spot) <= this.cover)) continue;
        const gap = distance(spot, tip);
        if (gap <= this.cover && gap < best.gap) best = { cells: [...cells, to], gap };
        if (to !== finish && !monsters.includes(to)) routes.push([...cells, to]);
      }
    }
    return best.cells.slice(1);
  }
}

// Tells apart a drag of the ball, a drag of the view, a pinch, a tap, and a finger that only rests.
class Fingers {
  constructor(board, game, view) {
    Object.assign(this, { board, game, view });
    this.down = new Map();
    this.stroke = null;
    this.isPinching = false;
    board.svg.style.touchAction = "none";
    board.svg.addEventListener("pointerdown", (event) => this.press(event));
    addEventListener("pointerdown", ({ isPrimary }) => isPrimary || this.down.forEach((finger) => (finger.isTap = false)));
    board.svg.addEventListener("pointermove", (event) => this.slide(event));
    board.svg.addEventListener("pointerup", (event) => this.lift(event));
    board.svg.addEventListener("pointercancel", (event) => this.lift(event));
  }

  press(event) {
    const { board, game, view, down } = this;
    if (event.button || this.isPinching || this.stroke?.hasLed) return;
    const at = [event.clientX, event.clientY];
    const stopsSolver = Boolean(game.setAside);
    // A child may well set out from the picture beside the entrance.
    const grip = Math.max(2000, 48 * view.pixel) * (game.trail.length === 1 && view.zoom === 1 ? 2 : 1);
    const hasNothingToPan = event.pointerType === "mouse" && view.zoom === 1;
    const canSteer = game.wake() && !stopsSolver;
    down.set(event.pointerId, { path: [at], since: event.timeStamp, isTap: !stopsSolver && event.isPrimary });
    // With a finger more, what each is doing is open again. Only the one nearest the ball may steer.
    const away = (finger) => distance(view.locate(finger.path.at(-1)), view.ball);
    const nearest = [...down.values()].reduce((a, b) => (away(b) < away(a) ? b : a));
    for (const finger of down.values()) {
      const steers = canSteer && finger === nearest && (away(finger) < grip || hasNothingToPan);
      Object.assign(finger, { path: finger.path.slice(-1), steers, hasMoved: false });
    }
    this.stroke = null;
    board.svg.setPointerCapture(event.pointerId);
    view.moveTo(view.middle); // ends a glide
  }

  slide(event) {
    const finger = this.down.get(event.pointerId);
    if (!finger) return;
    const [from, to] = [finger.path.at(-1), [event.clientX, event.clientY]];
    const others = [...this.down.values()].filter((other) => other !== finger);
    // Fingers report in turn, so only the second report shows whether the others keep still.
    const movesAlone = others.length ? finger.hasMoved && !others.some((other) => other.hasMoved) : true;
    finger.path.push(to);
    finger.hasMoved ||= distance(finger.path[0], to) > TAP.pixels;
    if (!finger.hasMoved && !this.isPinching) return;
    if (finger.steers && movesAlone && !this.isPinching) this.drag(finger);
    else if (!others.length) this.view.pan([to[0] - from[0], to[1] - from[1]]);
    else if (!finger.steers || others.some((other) => other.hasMoved)) this.pinch(from, to, others.at(-1));
  }

  drag(finger) {
    const { board, game, view } = this;
    this.stroke ??= new Stroke(board, game, view.pixel);
    view.isHeld = true;
    for (const at of finger.path) this.stroke.extend(view.locate(at));
    finger.path = finger.path.slice(-1);
    if (!this.stroke.hasLed) return;
    // The ball is this finger's now. The others count for nothing, even after it has lifted.
    for (const [id, other] of this.down) if (other !== finger) this.down.delete(id);
  }

  pinch(from, to, other) {
    const pivot = other.path.at(-1);
    this.isPinching = true;
    this.stroke = null;
    const spread = (at) => Math.max(1, distance(at, pivot));
    this.view.zoomBy(spread(to) / spread(from), this.view.locate(between(from, pivot, 0.5)));
    this.view.pan([(to[0] - from[0]) / 2, (to[1] - from[1]) / 2]);
  }

  lift(event) {
    const finger = this.down.get(event.pointerId);
    if (!finger) return;
    const isBrief = event.pointerType === "mouse" || event.timeStamp - finger.since < TAP.ms;
    if (event.type === "pointerup" && finger.isTap && !finger.hasMoved && isBrief) this.tap(finger.path[0]);
    this.down.delete(event.pointerId);
    if (this.isPinching) this.down.clear(); // or the finger that lifts last would steer
    this.isPinching = this.view.isHeld = false;
    if (this.stroke?.hasLed) this.view.follow();
    this.stroke = null;
  }

  // A tap beside the ball is a step. One on the trail, well away, rubs it out back to there.
  tap(at) {
    const { board, game, view } = this;
    const point = view.locate(at);
    const away = (cell) => distance(board.data.centers[cell], point);
    const nearest = game.trail.reduce((a, b) => (away(b) < away(a) ? b : a));
    if (away(nearest) < 600 && away(game.here) >= Math.max(2000, 32 * view.pixel)) game.backTo(nearest);
    else new Stroke(board, game, view.pixel).extend(point);
  }
}

function steer(board, game) {
  const view = new View(board);
  steerByKeys(board, game, view);
  new Fingers(board, game, view);
  // Touchpads report a pinch as the wheel with Ctrl.
  const turnWheel = (event) => {
    if (!event.ctrlKey && view.zoom === 1) return;
    event.preventDefault();
    const factor = Math.exp(clamp(-0.4, -event.deltaY / 100, 0.4));
    if (event.ctrlKey) view.zoomBy(factor, view.locate([event.clientX, event.clientY]));
    else view.pan([-event.deltaX, -event.deltaY]);
  };
  board.svg.addEventListener("wheel", turnWheel, { passive: false });
  for (const button of document.querySelectorAll("[data-zoom]")) {
    button.hidden = false;
    button.addEventListener("click", () => view.zoomBy(ZOOM_KEYS[button.dataset.zoom]));
  }
}
