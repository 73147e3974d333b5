"use strict";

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

    // Lines lie under the walls, unless there are bridges for them to run over.
    const under = this.add("g", { class: "play" });
    this.svg.insertBefore(under, this.svg.querySelector(data.tunnels.length ? ".markers" : ".walls"));
    this.searched = this.add("path", { class: "searched" }, under);
    this.trail = this.add("path", { class: "trail" }, under);
    this.answer = this.add("path", { class: "answer-line" }, under);
    const over = this.add("g", { class: "play" });
    this.hint = this.add("path", { class: "hint-line" }, over);
    this.radius = Math.max(picture ? 400 : 290, this.svg.viewBox.baseVal.width / (picture ? 44 : 90));
    this.ball = this.add("g", { class: picture ? "ball pictured" : "ball" }, over);
    this.add("circle", { r: this.radius, "stroke-width": this.radius / 6 }, this.ball);
    if (picture) {
      const side = this.radius * 1.4;
      this.add("image", { href: picture, x: -side / 2, y: -side / 2, width: side, height: side }, this.ball);
    }
    this.keys = this.add("g", { class: "keys", "aria-hidden": true }, over);
  }

  add(tag, attributes, parent = this.svg) {
    const element = document.createElementNS(this.svg.namespaceURI, tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    return parent.appendChild(element);
  }

  // Path data for one step, from the middle of a cell to the middle of the next.
  step(from, to) {
    const [start, end] = [this.data.centers[from], this.data.centers[to]];
    if (!this.tunnels.has(`${from} ${to}`)) return `L${this.exits[from].get(to)}L${end}`;
    const part = (share) => start.map((value, axis) => value + (end[axis] - value) * share);
    return `L${part(0.27)}M${part(0.73)}L${end}`;
  }

  line(cells) {
    const steps = cells.slice(1).map((cell, index) => this.step(cells[index], cell));
    return `${this.data.centers[cells[0]]}${steps.join("")}`;
  }

  showTrail(cells) {
    const here = cells.at(-1);
    const gate = here === this.data.finish && this.data.wayOut;
    const wayOut = gate ? `L${gate}` : "";
    const [x, y] = gate || this.data.centers[here];
    const data = this.data.shades ? `M${this.line(cells)}` : `M${this.data.wayIn}L${this.line(cells)}${wayOut}`;
    this.trail.setAttribute("d", data);
    this.ball.dataset.cell = here;
    this.ball.style.transform = `translate(${x}px, ${y}px)`;
  }

  showSearched(steps) {
    this.searched.setAttribute("d", steps.map((step) => `M${this.line(step)}`).join(""));
  }

  showHint(cells) {
    this.hint.setAttribute("d", cells.length > 1 ? `M${this.line(cells)}` : "");
  }

  showAnswer(cells) {
    this.answer.setAttribute("d", cells.length ? `M${this.line(cells)}` : "");
  }

  showKeys(labelledCells) {
    this.keys.replaceChildren();
    for (const [label, cell] of labelledCells) {
      const [x, y] = this.data.centers[cell];
      this.add("circle", { cx: x, cy: y, r: 330 }, this.keys);
      this.add("text", { x, y, "font-size": 480 }, this.keys).textContent = label;
    }
  }

  // Where a pointer event lies in the maze, and how many units a screen pixel is.
  locate(event) {
    const toMaze = this.svg.getScreenCTM().inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toMaze);
    return { point: [x, y], pixel: toMaze.a };
  }
}
