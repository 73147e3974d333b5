"use strict";

// Which mazes of this book have been solved. Storage may be blocked, full or garbled.
// A book is known by its address and a maze by its fingerprint, so ticks outlast a new edition.
const progress = {
  key: `bookgen:${new URL("..", document.currentScript.src).pathname}`,

  solved() {
    try {
      return new Set(JSON.parse(localStorage.getItem(this.key)));
    } catch {
      return new Set();
    }
  },

  add(fingerprint) {
    try {
      localStorage.setItem(this.key, JSON.stringify([...this.solved().add(fingerprint)]));
    } catch {
      // The maze is still solved; it just goes unticked.
    }
  },
};

for (const element of document.querySelectorAll("[data-needs-script]")) element.hidden = false;
