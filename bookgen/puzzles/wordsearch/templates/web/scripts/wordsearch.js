"use strict";

// A state lists the words found, each as [word, first cell, last cell]. A cell is [row, column].
(() => {
  const CELL = 1000;
  const COLORS = ["#e8505b", "#5cb246", "#9a6fd6", "#f4900c", "#26b5ad", "#ec6aa5", "#f2b705", "#3b97e3"];
  const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
  const HEADINGS = [[0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1], [-1, 0], [-1, 1]];
  const { rows, words } = Game.data;
  const spoken = document.querySelector("#spoken");
  const letters = Game.svg.querySelector(".letters");
  const listed = [...Game.svg.querySelectorAll(".listed")];
  const marks = letters.parentNode.insertBefore(Game.add("g", { class: "marks" }), letters);

  const letterAt = ([row, column]) => rows[row]?.[column]?.trim();
  const same = (a, b) => a[0] === b[0] && a[1] === b[1];
  const moved = ([row, column], [down, across], times = 1) => [row + down * times, column + across * times];
  const cells = rows.flatMap((row, r) => row.map((_, c) => [r, c])).filter(letterAt);

  let anchor = null; // where the word being marked begins
  let cursor = cells[0];
  let press = null;
  let hinted = null;

  function between(first, last) {
    const [down, across] = [last[0] - first[0], last[1] - first[1]];
    if (down && across && Math.abs(down) !== Math.abs(across)) return [];
    const length = Math.max(Math.abs(down), Math.abs(across)) + 1;
    return Array.from({ length }, (_, n) => moved(first, [Math.sign(down), Math.sign(across)], n));
  }

  function spells(word, first, last) {
    return between(first, last).map(letterAt).join() === words[word].letters.join();
  }

  // A word may also lie inside a longer one. Its own place is the other.
  function placeOf(word) {
    const places = (one) =>
      cells
        .filter((cell) => letterAt(cell) === words[one].letters[0])
        .flatMap((cell) => HEADINGS.map((heading) => [cell, moved(cell, heading, words[one].letters.length - 1)]))
        .filter((ends) => spells(one, ...ends));
    const longer = words.flatMap((other, one) => (other.letters.length > words[word].letters.length ? places(one) : []));
    const isInside = (ends) => longer.some((run) => ends.every((end) => between(...run).some((cell) => same(cell, end))));
    return places(word).find((ends) => !isInside(ends)) ?? places(word)[0];
  }

  const missing = (state) => [...words.keys()].filter((word) => !state.some(([found]) => found === word));

  const game = new Game({
    empty: [],
    isSound: (state) => state.every(([word, first, last]) => letterAt(first) && letterAt(last) && spells(word, first, last)),
    isSolved: (state) => missing(state).length === 0,
    show(state) {
      anchor = hinted = null;
      for (const line of Game.svg.querySelectorAll(".struck")) line.remove();
      listed.forEach((entry, word) => {
        if (!entry.classList.toggle("done", !missing(state).includes(word))) return;
        const { x, y, width, height } = entry.getBBox();
        const line = { x1: x, x2: x + width, y1: y + height / 2, y2: y + height / 2, "stroke-width": height / 5 };
        Game.add("line", { class: "struck", stroke: COLORS[word % COLORS.length], ...line }, entry.parentNode);
      });
      document.querySelector("#left").textContent = missing(state).map((word) => words[word].text).join(", ");
      draw();
    },
    // The first shows where a word starts, and the second finds it.
    hint(state) {
      const [word] = missing(state);
      const [first, last] = placeOf(word);
      if (hinted) return find(word, first, last);
      cursor = hinted = first;
      spoken.textContent = `${spoken.dataset.starts}: ${words[word].text}`;
      game.say(spoken.textContent);
      draw();
    },
  });

  function draw() {
    const middle = ([row, column]) => [(column + 0.5) * CELL, (row + 0.5) * CELL];
    const stroke = (first, last, attributes) => {
      const [[x1, y1], [x2, y2]] = [middle(first), middle(last)];
      Game.add("line", { x1, y1, x2, y2, ...attributes }, marks);
    };
    const ring = (cell, name) => Game.add("circle", { class: name, cx: middle(cell)[0], cy: middle(cell)[1], r: 0.46 * CELL }, marks);
    marks.replaceChildren();
    for (const [word, first, last] of game.state) stroke(first, last, { class: "found", stroke: COLORS[word % COLORS.length] });
    if (anchor) stroke(anchor, between(anchor, cursor).length ? cursor : anchor, { class: "marking" });
    if (hinted) ring(hinted, "hinted");
    ring(cursor, "cursor");
  }

  function find(word, first, last) {
    game.move([...game.state, [word, first, last]]);
    spoken.textContent = `${spoken.dataset.found}: ${words[word].text}`;
  }

  // A word may be marked from either end.
  function finish() {
    const ways = [[anchor, cursor], [cursor, anchor]];
    anchor = null;
    const among = (wanted) => ways.flatMap((ends) => wanted.filter((word) => spells(word, ...ends)).map((word) => [word, ...ends]))[0];
    const [fresh, any] = [among(missing(game.state)), among([...words.keys()])];
    if (fresh) find(...fresh);
    else game.say(any || same(...ways[0]) ? "" : spoken.dataset.miss);
    draw();
  }

  // A tap that is in no line with the first begins anew.
  function choose() {
    if (anchor && between(anchor, cursor).length) return finish();
    anchor = cursor;
    game.say("");
    draw();
  }

  // A finger strays, so a drag keeps to the nearest of the eight directions.
  function reached(first, [x, y]) {
    const [down, across] = [y / CELL - 0.5 - first[0], x / CELL - 0.5 - first[1]];
    const heading = HEADINGS.at(Math.round(Math.atan2(down, across) / (Math.PI / 4)));
    let steps = Math.round((down * heading[0] + across * heading[1]) / (heading[0] ** 2 + heading[1] ** 2));
    while (!letterAt(moved(first, heading, steps))) steps -= 1;
    return moved(first, heading, steps);
  }

  Game.svg.addEventListener("pointerdown", (event) => {
    const cell = Game.locate(event).map((length) => Math.floor(length / CELL)).reverse();
    if (!event.isPrimary || event.button || game.isSolved || !letterAt(cell)) return;
    Game.svg.setPointerCapture(event.pointerId);
    press = { id: event.pointerId, cell, isDrag: false };
    cursor = cell;
  });
  Game.svg.addEventListener("pointermove", (event) => {
    if (event.pointerId !== press?.id) return;
    cursor = reached(press.cell, Game.locate(event));
    press.isDrag ||= !same(cursor, press.cell);
    if (press.isDrag) anchor = press.cell;
    draw();
  });
  Game.svg.addEventListener("pointerup", (event) => {
    if (event.pointerId !== press?.id) return;
    if (press.isDrag && anchor) finish();
    else choose();
    press = null;
  });
  Game.svg.addEventListener("pointercancel", () => {
    press = anchor = null;
    draw();
  });

  Game.board.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key in ARROWS) {
      // It jumps over a shape's gaps.
      const onward = Array.from({ length: rows.length + rows[0].length }, (_, n) => moved(cursor, ARROWS[event.key], n + 1));
      cursor = onward.find(letterAt) ?? cursor;
      spoken.textContent = `${letterAt(cursor)} (${cursor[0] + 1}, ${cursor[1] + 1})`;
    } else if (event.key === "Enter" || event.key === " ") {
      if (!game.isSolved) choose();
    } else if (event.key === "Escape") anchor = null;
    else return;
    event.preventDefault();
    draw();
  });
})();
