"use strict";

// The state is how many dots are joined. The line from the last back to the first draws itself.
(() => {
  const { dots, cell, paint, lines } = Game.data;
  const FINGER = 20; // pixels
  const MOST_ZOOM = 4;
  const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  const spoken = document.querySelector(".spoken");
  const details = Game.svg.querySelector(".details");
  const printed = details.querySelector("[stroke]");
  const printedLines = printed?.getAttribute("d");
  const ink = Game.svg.querySelector(".dots circle").getAttribute("fill");
  const pen = Math.max(...dots.flat()) / 130;

  const layer = (tag, name, more) => Game.add(tag, { class: name, ...more }, details.parentNode);
  const colors = layer("g", "paint");
  const joined = layer("path", "joined", { "stroke-width": pen });
  const band = layer("path", "band", { "stroke-width": pen / 2 });
  const beacon = layer("circle", "beacon", { "stroke-width": pen / 3 });
  details.before(colors, beacon, joined, band);
  const cursor = layer("circle", "cursor", { "stroke-width": pen / 2 });

  let pointer = null; // where it last was, while it is down
  let chosen = 0; // the dot that the arrow keys have reached
  let typed = "";
  let zoom = 1;
  const whole = Game.svg.getAttribute("viewBox").split(" ").map(Number);
  let view = whole;

  const game = new Game({
    empty: 0,
    isSound: (count) => Number.isInteger(count) && count >= 0 && count <= dots.length,
    isSolved: (count) => count === dots.length,
    show,
    hint: (count) => {
      ring(beacon, count, 0.55);
      spoken.textContent = lookFor(count);
    },
  });

  function show(count) {
    const isSolved = count === dots.length;
    joined.setAttribute("d", count ? `M${dots.slice(0, count).join("L")}${isSolved ? "Z" : "h0"}` : "");
    joined.style.stroke = isSolved ? ink : "";
    printed?.setAttribute("d", isSolved ? lines : printedLines);
    colors.replaceChildren();
    if (isSolved) for (const [d, fill] of paint) Game.add("path", { d, fill }, colors);
    beacon.setAttribute("r", 0);
    band.setAttribute("d", "");
    choose(Math.max(0, count - 1));
    typed = "";
    if (!pointer || isSolved) follow(count); // under a finger, the drawing keeps still
  }

  // Zoomed in, the view moves on when the last dot or the next comes near its edge.
  function follow(count) {
    const pair = [dots[Math.max(0, count - 1)], dots[count] ?? dots[0]];
    const extent = [0, 1].map((axis) => (0.6 * whole[axis + 2]) / Math.abs(pair[0][axis] - pair[1][axis]));
    const factor = count === dots.length ? 1 : Math.max(1, Math.min(zoom, ...extent));
    const size = whole.slice(2).map((side) => side / factor);
    const isWellInside = (dot) => dot.every((at, axis) => Math.abs((at - view[axis]) / size[axis] - 0.5) < 0.4);
    if (size[0] === view[2] && pair.every(isWellInside)) return;
    const corner = size.map((side, axis) => {
      const centred = (pair[0][axis] + pair[1][axis] - side) / 2;
      return Math.max(whole[axis], Math.min(centred, whole[axis] + whole[axis + 2] - side));
    });
    frame([...corner, ...size]);
  }

  function frame(box) {
    view = box;
    Game.svg.setAttribute("viewBox", box.join(" "));
    Game.svg.style.overflow = box[2] < whole[2] ? "hidden" : "";
  }

  for (const button of document.querySelectorAll("[data-zoom]")) {
    button.addEventListener("click", () => {
      zoom = Math.max(1, Math.min(zoom + Number(button.dataset.zoom), MOST_ZOOM));
      follow(game.state);
    });
  }
  addEventListener("beforeprint", () => frame(whole));
  addEventListener("afterprint", () => follow(game.state));

  const lookFor = (index) => spoken.dataset.next.replace("{number}", index + 1);
  const apart = ([x, y], [i, j]) => Math.hypot(x - i, y - j);
  const reach = () => Math.max(0.6 * cell, FINGER / Game.svg.getScreenCTM().a);

  function ring(circle, index, radius) {
    const [cx, cy] = dots[index];
    for (const [name, value] of Object.entries({ cx, cy, r: radius * cell })) circle.setAttribute(name, value);
  }

  function choose(index) {
    chosen = index;
    ring(cursor, index, 0.4);
  }

  function join(index) {
    if (index === game.state) {
      game.move(index + 1);
      spoken.textContent = index + 1;
    } else if (index > game.state) game.say(lookFor(game.state));
  }

  // How near a stroke comes to a dot.
  function passing(dot, from, to) {
    const [x, y] = [to[0] - from[0], to[1] - from[1]];
    const along = ((dot[0] - from[0]) * x + (dot[1] - from[1]) * y) / (x * x + y * y || 1);
    const share = Math.min(1, Math.max(0, along));
    return apart(dot, [from[0] + share * x, from[1] + share * y]);
  }

  Game.svg.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button || game.isSolved) return;
    pointer = Game.locate(event);
    Game.svg.setPointerCapture(event.pointerId);
    const distances = dots.map((dot) => apart(dot, pointer));
    const least = Math.min(...distances);
    // A finger is wider than the gap between two dots, so a near miss counts for the next one.
    const isNext = distances[game.state] < Math.min(reach(), least + 0.7 * cell);
    if (least < reach()) join(isNext ? game.state : distances.indexOf(least));
  });

  Game.svg.addEventListener("pointermove", (event) => {
    if (!pointer || !event.isPrimary) return;
    const to = Game.locate(event);
    while (!game.isSolved && passing(dots[game.state], pointer, to) < Math.min(reach(), 0.8 * cell)) join(game.state);
    pointer = to;
    if (game.state && !game.isSolved) band.setAttribute("d", `M${dots[game.state - 1]}L${to}`);
  });

  Game.svg.addEventListener("lostpointercapture", () => {
    pointer = null;
    band.setAttribute("d", "");
    follow(game.state);
  });

  // To the nearest dot that way, where straight ahead counts as nearer.
  function steer([across, down]) {
    const costs = dots.map(([x, y]) => {
      const [i, j] = [x - dots[chosen][0], y - dots[chosen][1]];
      const ahead = i * across + j * down;
      return ahead > 0 ? ahead + 2 * Math.abs(i * down - j * across) : Infinity;
    });
    const least = Math.min(...costs);
    if (least < Infinity) choose(costs.indexOf(least));
    spoken.textContent = chosen + 1;
  }

  function type(digit) {
    const wanted = String(game.state + 1);
    typed = [typed + digit, digit].find((start) => wanted.startsWith(start)) ?? "";
    if (typed === wanted) join(game.state);
    else if (!typed) game.say(lookFor(game.state));
  }

  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === "Backspace") game.undo();
    else if (game.isSolved) return;
    else if (/^\d$/.test(key)) type(key);
    else if (target !== Game.board) return;
    else if (key in ARROWS) steer(ARROWS[key]);
    else if (key === "Enter" || key === " ") join(chosen);
    else return;
    event.preventDefault();
  });
})();
