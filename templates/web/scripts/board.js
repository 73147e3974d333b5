"use strict";

const BADGE = { least: 270, most: 380, pixels: 10 }; // the radius of a key's label

// The maze as Python describes it, and what is drawn over it. A cell is 1000 units wide.
class Board {
  constructor(element, data, picture) {
    this.data = data;
    this.svg = element.querySelector("svg");
    this.exits = data.centers.map(() => new Map()); // for each cell: neighbour -> doorway
    for (const [a, b, ...doorway] of data.passages) {
      this.exits[a].set(b, doorway);
      this.exits[b].set(a, doorway);
    }
    this.tunnels = new Set(data.tunnels.flatMap(([a, b]) => [`${a} ${b}`, `${b} ${a}`]));
    element.classList.add("live");
    element.classList.toggle("shades", data.shades);

    // Lines lie under the walls, unless there are bridges to run over or the walls are a road's edges.
    const under = this.add("g", { class: "play" });
    this.svg.querySelector(data.tunnels.length || data.curved ? ".markers" : ".walls").before(under);
    this.searched = this.add("path", { class: "searched" }, under);
    this.trail = this.add("path", { class: "trail" }, under);
    this.answer = this.add("path", { class: "answer-line" }, under);
    const over = this.add("g", { class: "play" });
    this.hint = this.add("path", { class: "hint-line" }, over);
    this.ball = this.add("g", { class: picture ? "ball pictured" : "ball" }, over);
    this.radius = picture ? 400 : 290;
    this.figure = this.add("g", {}, this.ball);
    this.add("circle", { r: this.radius, "stroke-width": this.radius / 6 }, this.figure);
    if (picture) {
      const side = this.radius * 1.5;
      const box = { x: -side / 2, y: -side / 2, width: side, height: side };
      // Or a finger that rests on it would be offered to save the picture.
      this.add("image", { href: picture, ...box, "pointer-events": "none" }, this.figure);
    }
    this.keys = this.add("g", { class: "keys", "aria-hidden": true }, over);
    this.labels = [];
    const dial = { class: "keys dial", viewBox: "-52 -52 104 104", width: 104, height: 104, "aria-hidden": true };
    this.dial = this.add("svg", { ...dial, hidden: "" });
    (document.querySelector(".tools") ?? element).prepend(this.dial);

    this.svg.addEventListener("zoom", () => this.rescale());
    new ResizeObserver(() => requestAnimationFrame(() => this.rescale())).observe(element);
  }

  // How many units a screen pixel is.
  get pixel() {
    return 1 / this.svg.getScreenCTM().a;
  }

  // However fine the maze, the ball and the keys stay large enough to see.
  rescale() {
    this.figure.setAttribute("transform", `scale(${Math.max(1, this.pixel / 50)})`);
    this.showKeys(this.labels);
  }

  add(tag, attributes, parent = this.svg) {
    const element = document.createElementNS(this.svg.namespaceURI, tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    return parent.appendChild(element);
  }

  // Path data from doorway to doorway. On a road it bends around each cell's middle, as the road does.
  line(cells, start, end) {
    const { centers, curved } = this.data;
    const through = (cell, point) => (curved ? `Q${centers[cell]} ${point}` : `L${centers[cell]}L${point}`);
    const steps = cells.slice(1).map((to, index) => {
      const from = cells[index];
      if (!this.tunnels.has(`${from} ${to}`)) return through(from, this.exits[from].get(to));
      const part = (share) => centers[from].map((value, axis) => value + (centers[to][axis] - value) * share);
      return `${through(from, part(0.27))}M${part(0.73)}`;
    });
    const last = cells.at(-1);
    return `M${start ?? centers[cells[0]]}${steps.join("")}${end ? through(last, end) : `L${centers[last]}`}`;
  }

  showTrail(cells) {
    const here = cells.at(-1);
    const gate = here === this.data.finish && this.data.wayOut;
    const [x, y] = gate || this.data.centers[here];
    this.trail.setAttribute("d", this.data.shades ? this.line(cells) : this.line(cells, this.data.wayIn, gate));
    this.ball.dataset.cell = here;
    this.ball.style.transform = `translate(${x}px, ${y}px)`;
  }

  showSearched(steps) {
    // Steps that join are drawn as one line, which on a road has no spikes at the bends.
    const runs = [];
    const runTo = new Map();
    const seen = new Set();
    for (const [from, to] of steps) {
      if (seen.has(`${to} ${from}`)) continue;
      seen.add(`${from} ${to}`);
      const run = runTo.get(from) ?? runs[runs.push([from]) - 1];
      run.push(to);
      runTo.set(to, run).delete(from);
    }
    this.searched.setAttribute("d", runs.map((run) => this.line(run)).join(""));
  }

  showHint(cells) {
    this.hint.setAttribute("d", cells.length > 1 ? this.line(cells) : "");
  }

  showAnswer(cells) {
    this.answer.setAttribute("d", cells.length ? this.line(cells) : "");
  }

  // Each passage's key stands in it. Where it would be too small there, or hide something, a dial
  // beside the board shows the passages instead.
  showKeys(labelledCells) {
    this.labels = labelledCells;
    this.keys.replaceChildren();
    this.dial.replaceChildren();
    this.dial.toggleAttribute("hidden", true);
    if (!labelledCells.length) return;
    const radius = Math.max(BADGE.least, BADGE.pixels * this.pixel);
    const spots = [];
    for (const [, cell] of labelledCells) spots.push(radius <= BADGE.most && this.freeSpot(cell, radius, spots));
    if (spots.every(Boolean)) {
      labelledCells.forEach(([label], index) => this.badge(label, spots[index], radius, this.keys));
      return;
    }
    for (const [label, cell] of labelledCells) {
      const spot = this.heading(cell).map((share) => share * 38);
      this.add("path", { d: `M0 0L${spot}`, style: "stroke: var(--trail); stroke-width: 7" }, this.dial);
      this.badge(label, spot, 13, this.dial);
    }
    this.dial.toggleAttribute("hidden", false);
  }

  // The direction from the ball to a cell.
  heading(cell) {
    const [from, to] = [this.data.centers[this.ball.dataset.cell], this.data.centers[cell]];
    return to.map((value, axis) => (value - from[axis]) / Math.hypot(to[0] - from[0], to[1] - from[1]));
  }

  // The middle of a neighbouring cell or, if something lies there, this side of its doorway.
  freeSpot(cell, radius, taken) {
    const { centers, items, monsters, signs = [], finish, wayOut } = this.data;
    const here = Number(this.ball.dataset.cell);
    const gap = (p, q) => Math.hypot(p[0] - q[0], p[1] - q[1]);
    const room = (other) => Math.min(520, ...[...this.exits[other].values()].map((door) => gap(door, centers[other])));
    const filled = [...Object.keys(items).map(Number), ...monsters, ...signs].filter((other) => other !== here);
    const isFree = (spot) =>
      filled.every((other) => gap(spot, centers[other]) >= radius + 0.93 * room(other)) &&
      taken.every((other) => !other || gap(spot, other) >= 1.9 * radius);
    const inside = this.exits[here].get(cell).map((value, axis) => value - this.heading(cell)[axis] * radius);
    return (cell === finish && !wayOut ? [inside] : [centers[cell], inside]).find(isFree);
  }

  badge(label, [x, y], radius, parent) {
    this.add("circle", { cx: x, cy: y, r: radius }, parent);
    this.add("text", { x, y, "font-size": radius * 1.5 }, parent).textContent = label;
  }

  // Where a pointer event lies in the maze, and how many units a screen pixel is.
  // Users' copies of steering.js call this.
  locate(event) {
    const toMaze = this.svg.getScreenCTM().inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toMaze);
    return { point: [x, y], pixel: toMaze.a };
  }
}
