"use strict";

// A state is { cells, notes }: the grid as one string, and for each cell its pencil marks as one.
// It is judged by the rules, so only a hint needs the solution.
(() => {
  const EMPTY = ".";
  const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
  const { size, givens, houses, names, units, solution, order } = Game.data;
  const all = [...givens].map((_, cell) => cell);
  const peers = all.map((cell) => houses.filter((house) => house.includes(cell)).flat().filter((peer) => peer !== cell));
  const digits = "123456789".slice(0, size);
  const buttons = [...document.querySelectorAll("[data-digit]")];
  const pencil = document.querySelector('[data-action="notes"]');
  const spoken = document.querySelector(".spoken");
  const words = spoken.dataset;
  const legend = [...Game.svg.querySelectorAll(".legend > use")];
  const lines = Game.svg.querySelector(".lines");
  const [under, over] = [0, 1].map(() => Game.add("g", { class: "play", "aria-hidden": true }, lines.parentNode));
  lines.before(under);
  let chosen = givens.indexOf(EMPTY);

  const placeOf = (cell) => [Math.floor(cell / size), cell % size];
  const nameOf = (digit) => names[digit - 1] ?? digit;
  const isNoting = () => pencil.getAttribute("aria-pressed") === "true";
  const clashes = (cells, cell) => cells[cell] !== EMPTY && peers[cell].some((peer) => cells[peer] === cells[cell]);

  const game = new Game({
    empty: { cells: givens, notes: all.map(() => "") },
    isSound: ({ cells, notes }) =>
      typeof cells === "string" &&
      new RegExp(`^${givens.replaceAll(EMPTY, `[.${digits}]`)}$`).test(cells) &&
      notes.length === all.length &&
      notes.every((marks) => marks.match(`^[${digits}]*$`)),
    isSolved: ({ cells }) => all.every((cell) => cells[cell] !== EMPTY && !clashes(cells, cell)),
    show,
    hint,
  });

  // Also rubs the digit out of the notes that it rules out.
  function put(digit) {
    const { cells, notes } = game.state;
    game.move({
      cells: cells.slice(0, chosen) + digit + cells.slice(chosen + 1),
      notes: notes.map((marks, cell) => (cell === chosen ? "" : peers[chosen].includes(cell) ? marks.replace(digit, "") : marks)),
    });
  }

  function note(digit) {
    const { cells, notes } = game.state;
    const marks = [...digits].filter((one) => notes[chosen].includes(one) !== (one === digit)).join("");
    game.move({
      cells: cells.slice(0, chosen) + EMPTY + cells.slice(chosen + 1),
      notes: notes.map((old, cell) => (cell === chosen ? marks : old)),
    });
  }

  function enter(digit) {
    if (game.isSolved || givens[chosen] !== EMPTY) return;
    if (digit !== EMPTY && isNoting()) note(digit);
    else put(digit);
  }

  // Takes out a mistake, or else fills the next cell that can be worked out.
  function hint({ cells }) {
    const wrong = order.find((cell) => cells[cell] !== EMPTY && cells[cell] !== solution[cell]);
    chosen = wrong ?? order.find((cell) => cells[cell] === EMPTY);
    put(wrong === undefined ? solution[chosen] : EMPTY);
    if (wrong !== undefined) game.say(words.wrong);
  }

  function choose(row, column) {
    if (Math.min(row, column) < 0 || Math.max(row, column) >= size) return;
    chosen = row * size + column;
    show(game.state);
  }

  function symbol(digit, x, y, scale, parent) {
    if (legend.length) {
      const transform = `translate(${x} ${y}) scale(${scale * units.picture})`;
      return Game.add("use", { href: legend[digit - 1].href.baseVal, transform }, parent);
    }
    const text = Game.add("text", { x, y, dy: ".35em", "font-size": scale * units.digit }, parent);
    text.textContent = digit;
    return text;
  }

  function shadeOf(cells, cell) {
    if (clashes(cells, cell)) return "twice";
    if (game.isSolved) return "";
    if (cell === chosen) return "chosen";
    if (cells[cell] !== EMPTY && cells[cell] === cells[chosen]) return "alike";
    return peers[chosen].includes(cell) ? "near" : "";
  }

  function showCell({ cells, notes }, cell) {
    const side = units.cell;
    const [y, x] = placeOf(cell).map((index) => index * side);
    const square = { x: x + 25, y: y + 25, width: side - 50, height: side - 50, rx: 90 };
    const shade = shadeOf(cells, cell);
    Game.add("rect", { ...square, class: shade, "data-cell": cell }, under);
    // A corner flag, for those who cannot tell the colour.
    if (shade === "twice") Game.add("path", { class: "flag", d: `M${x + 60} ${y + 60}h240l-240 240z` }, over);
    if (cell === chosen && !game.isSolved) Game.add("rect", { ...square, class: "cursor" }, over);
    if (cells[cell] !== givens[cell]) symbol(cells[cell], x + side / 2, y + side / 2, 1, over).classList.add("entry");
    // A picture cannot show by its colour that it is the player's.
    if (cells[cell] !== givens[cell] && legend.length) {
      Game.add("rect", { x: x + 90, y: y + 90, width: side - 180, height: side - 180, rx: 160, class: "own" }, under);
    }
    const across = size === 4 ? 2 : 3;
    const along = (index, count) => side * (0.06 + (0.88 * (index + 0.5)) / count);
    for (const digit of notes[cell]) {
      const at = [x + along((digit - 1) % across, across), y + along(Math.floor((digit - 1) / across), size / across)];
      symbol(digit, ...at, (legend.length ? 1.1 : 1.4) / across, over).classList.add("note");
    }
  }

  function describe({ cells, notes }) {
    const [row, column] = placeOf(chosen);
    const parts = [
      words.square.replace("{row}", row + 1).replace("{column}", column + 1),
      cells[chosen] === EMPTY ? words.empty : nameOf(cells[chosen]),
      givens[chosen] !== EMPTY && words.given,
      clashes(cells, chosen) && words.twice,
      notes[chosen] && `${words.notes} ${[...notes[chosen]].map(nameOf).join(" ")}`,
    ];
    return parts.filter(Boolean).join(", ");
  }

  function show(state) {
    under.replaceChildren();
    over.replaceChildren();
    for (const cell of all) showCell(state, cell);
    for (const button of buttons) button.classList.toggle("spent", state.cells.split(button.dataset.digit).length > size);
    spoken.textContent = describe(state);
  }

  for (const button of buttons) button.addEventListener("click", () => enter(button.dataset.digit));
  legend.forEach((_, index) => {
    const button = buttons[index];
    button.replaceChildren();
    button.setAttribute("aria-label", names[index]);
    symbol(index + 1, 0, 0, 1, Game.add("svg", { viewBox: "-400 -400 800 800", "aria-hidden": true }, button));
  });
  document.querySelector('[data-action="erase"]').addEventListener("click", () => enter(EMPTY));
  pencil.addEventListener("click", () => pencil.setAttribute("aria-pressed", !isNoting()));

  Game.svg.addEventListener("click", (event) => {
    const { clientX: x, clientY: y } = event;
    const pressed = legend.findIndex((picture) => {
      const box = picture.getBoundingClientRect();
      return box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
    });
    if (pressed >= 0) enter(digits[pressed]);
    else choose(...Game.locate(event).map((length) => Math.floor(length / units.cell)).reverse());
  });

  addEventListener("keydown", (event) => {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // By its place too, since a French keyboard has its digits behind Shift.
    const digit = [...digits].find((one) => key === one || event.code === `Digit${one}`);
    if (key in STEPS) choose(...placeOf(chosen).map((index, axis) => index + STEPS[key][axis]));
    else if (digit) enter(digit);
    else if (["Backspace", "Delete", "0"].includes(key)) enter(EMPTY);
    else if (key.toLowerCase() === "n") pencil.click();
    else return;
    event.preventDefault();
  });
})();
