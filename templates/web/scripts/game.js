"use strict";

// What all kinds but the maze share: a state that is saved, can be undone, and may be solved.
// A state is plain JSON and is never changed in place: `move` takes the next one.
class Game {
  static data = JSON.parse(document.querySelector("#maze-data").textContent);
  static board = document.querySelector(".board");
  static svg = Game.board.querySelector("svg");
  static REMEMBERED = 200;

  // rules: { empty, isSound(state), isSolved(state), show(state), hint(state) }
  constructor(rules) {
    this.rules = rules;
    this.page = document.querySelector(".game");
    const saved = progress.recall(Game.data.fingerprint);
    const isSound = (state) => {
      try {
        return rules.isSound(state);
      } catch {
        return false;
      }
    };
    this.states = Array.isArray(saved) && saved.length && saved.every(isSound) ? saved : [rules.empty];
    const actions = {
      undo: () => this.undo(),
      restart: () => this.move(rules.empty),
      hint: () => this.isSolved || rules.hint(this.state),
    };
    for (const [name, act] of Object.entries(actions)) {
      this.page.querySelector(`[data-action="${name}"]`)?.addEventListener("click", act);
    }
    addEventListener("keydown", (event) => {
      if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z") {
        event.preventDefault();
        this.undo();
      }
    });
    Game.board.classList.add("live");
    queueMicrotask(() => this.show());
  }

  get state() {
    return this.states.at(-1);
  }

  get isSolved() {
    return this.rules.isSolved(this.state);
  }

  move(state) {
    if (JSON.stringify(state) !== JSON.stringify(this.state)) this.keep([...this.states, state]);
  }

  undo() {
    if (this.states.length > 1) this.keep(this.states.slice(0, -1));
  }

  keep(states) {
    this.states = states.slice(-Game.REMEMBERED);
    progress.keep(Game.data.fingerprint, this.states);
    this.say("");
    this.show();
  }

  show() {
    const { isSolved } = this;
    this.page.dataset.state = isSolved ? "solved" : "playing";
    this.page.querySelector(".cheer").hidden = !isSolved;
    if (isSolved) progress.add(Game.data.fingerprint);
    this.rules.show(this.state);
  }

  say(words) {
    this.page.querySelector(".blocked").textContent = words;
  }

  static add(tag, attributes, parent = Game.svg) {
    const element = document.createElementNS(Game.svg.namespaceURI, tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    return parent.appendChild(element);
  }

  // Where a pointer event lies, in the drawing's units.
  static locate(event) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(Game.svg.getScreenCTM().inverse());
    return [x, y];
  }
}
