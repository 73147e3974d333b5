"use strict";

// Which mazes of this book have been solved. Storage may be blocked, full or garbled.
const progress = {
  key: `bookgen:${document.body.dataset.book}`,

  solved() {
    try {
      return new Set(JSON.parse(localStorage.getItem(this.key)));
    } catch {
      return new Set();
    }
  },

  add(number) {
    try {
      localStorage.setItem(this.key, JSON.stringify([...this.solved().add(number)]));
    } catch {
      // The maze is still solved; it just goes unticked.
    }
  },
};

for (const element of document.querySelectorAll("[data-needs-script]")) element.hidden = false;
