"use strict";

// The game: a trail from the start, and the buttons beside it.
const HINT_STEPS = 5;
const UNDO_STEPS = 500;
const WATCH = { stepMs: 110, longestMs: 14000 };
const CONFETTI = ["#ff7a1a", "#ffc233", "#14803c", "#1473e6", "#d6203a"];

// Where the ball stood after each drag, key and button. It is kept in the browser, by fingerprint.
// There is one way to any cell, so a cell stands for the whole trail to it.
class Journal {
  constructor(data, isReachable) {
    Object.assign(this, { data, isReachable, cells: [data.start], index: 0 });
  }

  get cell() {
    return this.cells[this.index];
  }

  load() {
    // A user's own progress.js may keep only ticks.
    const { cells, index } = progress.recall?.(this.data.fingerprint) ?? {};
    const isSound = Array.isArray(cells) && cells.every(this.isReachable) && Number.isInteger(index) && index in cells;
    if (isSound) Object.assign(this, { cells, index });
  }

  save() {
    progress.keep?.(this.data.fingerprint, { cells: this.cells, index: this.index });
  }

  write(cell, isNewEntry) {
    this.cells = [...this.cells.slice(0, this.index + isNewEntry), cell].slice(-UNDO_STEPS);
    this.index = this.cells.length - 1;
    this.save();
  }

  canTurn(steps) {
    return this.index + steps in this.cells;
  }

  turn(steps) {
    if (!this.canTurn(steps)) return;
    this.index += steps;
    this.save();
  }
}

class Game {
  constructor(element) {
    this.element = element;
    this.data = JSON.parse(element.querySelector("#maze-data").textContent);
    this.board = new Board(element.querySelector(".board"), this.data, element.dataset.picture);
    this.cameFrom = new Map([[this.data.start, null]]);
    for (const [cell] of this.cameFrom) {
      for (const [next] of this.board.exits[cell]) {
        if (!this.cameFrom.has(next) && !this.data.monsters.includes(next)) this.cameFrom.set(next, cell);
      }
    }
    this.journal = new Journal(this.data, (cell) => this.cameFrom.has(cell));
    this.hinted = null; // the cell at which a hint ends
    this.load();
  }

  get here() {
    return this.trail.at(-1);
  }

  get isSolved() {
    return this.element.dataset.state === "solved";
  }

  trailTo(cell) {
    const cells = [];
    for (; cell !== null; cell = this.cameFrom.get(cell)) cells.push(cell);
    return cells.reverse();
  }

  load() {
    this.journal.load();
    this.resume();
  }

  // Shows the child's own trail.
  resume() {
    cancelAnimationFrame(this.frame);
    this.setAside = null; // that trail, while the solver has the board
    this.isNewMove = true;
    this.trail = this.trailTo(this.journal.cell);
    this.board.showSearched([]);
    this.show();
  }

  // Begins a move, which is undone as one. Stops the solver, and says whether the game can be played.
  wake() {
    if (this.setAside) this.resume();
    this.isNewMove = true;
    return !this.isSolved;
  }

  move(cell) {
    if (cell === undefined || this.isSolved || this.setAside) return false;
    if (this.data.monsters.includes(cell)) {
      const notice = this.element.querySelector(".blocked");
      notice.textContent = notice.dataset.text;
      return false;
    }
    this.journal.write(cell, this.isNewMove);
    this.isNewMove = false;
    this.walk(cell);
    this.show();
    if (cell === this.data.finish) this.celebrate();
    return true;
  }

  backTo(cell) {
    if (!this.isSolved) this.jumpTo(cell);
  }

  jumpTo(cell) {
    if (cell !== this.journal.cell) this.journal.write(cell, true);
    this.resume();
  }

  restart() {
    this.hinted = null;
    this.element.querySelector(".answer")?.removeAttribute("open");
    this.jumpTo(this.data.start);
  }

  undo() {
    if (!this.setAside) this.journal.turn(-1);
    this.resume();
  }

  redo() {
    this.journal.turn(1);
    this.resume();
  }

  walk(cell) {
    if (cell === this.trail.at(-2)) this.trail.pop();
    else this.trail.push(cell);
  }

  show() {
    const { element, journal, setAside } = this;
    const isSolved = !setAside && this.here === this.data.finish;
    element.dataset.state = isSolved ? "solved" : "playing";
    element.querySelector(".cheer").hidden = !isSolved;
    element.querySelector(".blocked").textContent = "";
    element.querySelector("[data-history=undo]")?.setAttribute("aria-disabled", !setAside && !journal.canTurn(-1));
    element.querySelector("[data-history=redo]")?.setAttribute("aria-disabled", !journal.canTurn(1));
    if (!setAside && this.trail.includes(this.hinted)) this.hinted = null;
    this.board.showTrail(this.trail);
    this.board.showHint(this.hinted === null || setAside ? [] : this.wayTo(this.hinted));
    this.board.showKeys([]);
    const passed = this.trail.filter((cell) => cell in this.data.items).map((cell) => this.data.items[cell]);
    const written = this.data.counts ? [passed.length] : passed;
    element.querySelectorAll(".blank").forEach((box, index) => (box.textContent = written[index] ?? ""));
    // The ball hides the letter that it stands on.
    element.querySelectorAll(".table .clues li").forEach((line, index) => line.setAttribute("aria-current", this.data.forks[index] === this.here));
  }

  // From the ball to a cell, back along the trail as far as need be.
  wayTo(cell) {
    const target = this.trailTo(cell);
    const fork = this.trail.findLastIndex((passed, index) => passed === target[index]);
    return [...this.trail.slice(fork + 1).reverse(), ...target.slice(fork)];
  }

  celebrate() {
    progress.add(this.data.fingerprint);
    const cheer = this.element.querySelector(".cheer");
    cheer.querySelector("a").focus({ preventScroll: true });
    cheer.scrollIntoView({ block: "nearest" });
    if (prefersStillness()) return;
    const table = this.element.querySelector(".table");
    for (let index = 0; index < 45; index++) {
      const bit = table.appendChild(document.createElement("i"));
      bit.className = "confetti";
      bit.style.background = CONFETTI[index % CONFETTI.length];
      bit.style.setProperty("--x", `${(Math.random() - 0.5) * 0.9 * table.clientWidth}px`);
      bit.style.setProperty("--y", `${Math.random() * 0.7 * table.clientHeight}px`);
      bit.addEventListener("animationend", () => bit.remove());
    }
  }

  // The way back to the right path, if the ball has left it, and a few steps along it.
  // It stays until the ball has got there.
  hint() {
    if (!this.wake()) return;
    const { solution } = this.data;
    const onPath = this.trail.findLastIndex((cell, index) => cell === solution[index]);
    this.hinted = solution[onPath + HINT_STEPS] ?? this.data.finish;
    this.show();
    this.board.svg.scrollIntoView({ block: "nearest" });
  }

  explore() {
    const cells = this.data.explore;
    const steps = cells.slice(1).map((cell, index) => [cells[index], cell]);
    this.watch(steps, ([, cell]) => this.walk(cell));
  }

  bothEnds() {
    const steps = this.data.bothEnds;
    this.watch(steps, (step) => {
      if (step === steps.at(-1)) this.trail = [...this.data.solution];
    });
  }

  watch(steps, take) {
    this.resume();
    this.setAside = this.trail;
    this.trail = [this.data.start];
    this.show();
    this.board.svg.scrollIntoView({ block: "nearest" });
    const duration = Math.min(WATCH.longestMs, steps.length * WATCH.stepMs);
    const began = performance.now();
    let taken = 0;
    const advance = () => {
      const share = prefersStillness() ? 1 : Math.min(1, (performance.now() - began) / duration);
      const due = Math.floor(share * steps.length);
      if (due > taken) {
        steps.slice(taken, due).forEach(take);
        taken = due;
        this.board.showSearched(steps.slice(0, taken));
        this.show();
      }
      if (share < 1) this.frame = requestAnimationFrame(advance);
    };
    advance();
  }

  showAnswer(isShown) {
    this.board.showAnswer(isShown ? this.data.solution : []);
    if (isShown) this.board.svg.scrollIntoView({ block: "nearest" });
  }

  // For users' copies of maze.html.
  print() {
    window.print();
  }
}

function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

const game = new Game(document.querySelector(".game"));
steer(game.board, game);
document.querySelector(".answer")?.addEventListener("toggle", ({ target }) => game.showAnswer(target.open));
for (const button of document.querySelectorAll("[data-action]")) {
  button.addEventListener("click", () => game[button.dataset.action]());
}
for (const button of document.querySelectorAll("[data-history]")) {
  button.hidden = false;
  button.addEventListener("click", () => game[button.dataset.history]());
}
addEventListener("keydown", (event) => {
  const key = (event.ctrlKey || event.metaKey) && !event.target.matches?.("input, textarea") && event.key.toLowerCase();
  if (key !== "z" && key !== "y") return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) game.redo();
  else game.undo();
});
// The same maze may have been played on in another tab, whose trail this one would write over.
addEventListener("storage", ({ key }) => key?.endsWith(game.data.fingerprint) && game.load());
addEventListener("pageshow", ({ persisted }) => persisted && game.load());
