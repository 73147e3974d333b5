"use strict";

// The game: a trail from the start, and the buttons beside it.
const HINT_STEPS = 5;
const WATCH = { stepMs: 110, longestMs: 14000 };
const CONFETTI = ["#ff7a1a", "#ffc233", "#14803c", "#1473e6", "#d6203a"];

class Game {
  constructor(element) {
    this.element = element;
    this.data = JSON.parse(element.querySelector("#maze-data").textContent);
    this.board = new Board(element.querySelector(".board"), this.data, element.dataset.picture);
    this.restart();
  }

  get here() {
    return this.trail.at(-1);
  }

  get isSolved() {
    return this.element.dataset.state === "solved";
  }

  restart(trail = [this.data.start]) {
    cancelAnimationFrame(this.frame);
    this.setAside = null; // the child's own trail, while the solver has the board
    this.trail = trail;
    this.element.dataset.state = "playing";
    this.element.querySelector(".cheer").hidden = true;
    this.board.showSearched([]);
    this.show();
  }

  // Takes the game back from the solver, and says whether it can be played.
  wake() {
    if (this.setAside) this.restart(this.setAside);
    return !this.isSolved;
  }

  move(cell) {
    if (cell === undefined || this.isSolved) return false;
    if (this.data.monsters.includes(cell)) {
      const notice = this.element.querySelector(".blocked");
      notice.textContent = notice.dataset.text;
      return false;
    }
    this.walk(cell);
    this.show();
    if (cell === this.data.finish) this.celebrate();
    return true;
  }

  backTo(cell) {
    if (!this.isSolved) this.restart(this.trail.slice(0, this.trail.indexOf(cell) + 1));
  }

  walk(cell) {
    if (cell === this.trail.at(-2)) this.trail.pop();
    else this.trail.push(cell);
  }

  show() {
    this.board.showTrail(this.trail);
    this.board.showHint([]);
    this.board.showKeys([]);
    this.element.querySelector(".blocked").textContent = "";
    const passed = this.trail.filter((cell) => cell in this.data.items).map((cell) => this.data.items[cell]);
    const written = this.data.counts ? [passed.length] : passed;
    this.element.querySelectorAll(".blank").forEach((box, index) => (box.textContent = written[index] ?? ""));
  }

  celebrate() {
    this.element.dataset.state = "solved";
    progress.add(this.data.fingerprint);
    const cheer = this.element.querySelector(".cheer");
    cheer.hidden = false;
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
  hint() {
    if (!this.wake()) return;
    const { solution } = this.data;
    const onPath = this.trail.findLastIndex((cell, index) => cell === solution[index]);
    const back = this.trail.slice(onPath + 1).reverse();
    this.board.showHint([...back, ...solution.slice(onPath, onPath + 1 + HINT_STEPS)]);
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
    const own = this.setAside ?? (this.isSolved ? [this.data.start] : this.trail);
    this.restart();
    this.setAside = own;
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
