"use strict";

// What every page needs: what the browser keeps of this book, and a fit to the screen.

// Storage may be blocked, full or garbled; the game goes on without it.
// A book is known by its address and a puzzle by its fingerprint, so both outlast a new edition.
const progress = {
  key: `bookgen:${new URL("..", document.currentScript.src).pathname}`,

  read(key, storage) {
    try {
      return JSON.parse(window[storage].getItem(key));
    } catch {
      return null;
    }
  },

  write(key, value, storage) {
    try {
      window[storage].setItem(key, JSON.stringify(value));
    } catch {
      // It is only not remembered.
    }
  },

  solved() {
    const fingerprints = this.read(this.key, "localStorage");
    return new Set(Array.isArray(fingerprints) ? fingerprints : []);
  },

  add(fingerprint) {
    this.write(this.key, [...this.solved().add(fingerprint)], "localStorage");
  },

  recall(name, storage = "localStorage") {
    return this.read(`${this.key}#${name}`, storage);
  },

  keep(name, value, storage = "localStorage") {
    this.write(`${this.key}#${name}`, value, storage);
  },
};

for (const element of document.querySelectorAll("[data-needs-script]")) element.hidden = false;

// A word that is wider than its line is set smaller, rather than broken.
function fitWords() {
  const texts = [...document.querySelectorAll("h1, h2, .lead, .card-caption, .about [dir]")];
  const measure = (style) => {
    for (const text of texts) Object.assign(text.style, style);
    return texts.map((text) => text.offsetWidth);
  };
  const room = measure({ fontSize: "" });
  const needed = measure({ width: "min-content", overflowWrap: "normal" });
  const sizes = texts.map((text) => parseFloat(getComputedStyle(text).fontSize));
  texts.forEach((text, index) => {
    const fitting = Math.max(11, (0.98 * sizes[index] * room[index]) / needed[index]);
    Object.assign(text.style, { width: "", overflowWrap: "", fontSize: needed[index] > room[index] ? `${fitting}px` : "" });
  });
}

// Tells the style sheet what stands above and below the board, so that all of it is on the screen.
function fitBoard() {
  const svg = document.querySelector(".game .board > svg");
  if (!svg) return;
  const page = svg.closest(".game");
  const [whole, board, table, pad] = [page, svg, page.querySelector(".table"), page.querySelector(".pad")].map((part) =>
    part?.getBoundingClientRect(),
  );
  const header = Math.min(whole.top + scrollY, 70); // a taller one can be scrolled away
  const foot = pad?.left < table.right ? pad.bottom : table.bottom;
  const { width, height } = svg.viewBox.baseVal;
  page.style.setProperty("--around", `${Math.ceil(header + board.top - whole.top + foot - board.bottom) + 6}px`);
  page.style.setProperty("--aspect", width / height);
}

function fitPage() {
  fitWords();
  fitBoard();
}

addEventListener("DOMContentLoaded", fitPage);
addEventListener("resize", fitPage);
addEventListener("load", () => document.fonts.ready.then(fitPage));
