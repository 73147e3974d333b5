"use strict";

// The index: ticks solved mazes, and filters by section and stars.
const filters = document.querySelector(".filters");
const cards = [...document.querySelectorAll("[data-maze]")];

function showTicks() {
  const solved = progress.solved();
  const open = cards.filter((card) => !card.classList.toggle("solved", solved.has(card.dataset.fingerprint)));
  const count = cards.length - open.length;
  document.querySelector("#solved-count").textContent = count;
  filters.querySelector("progress").value = count;
  const next = (open[0] ?? cards[0]).querySelector("a");
  document.querySelector("#play")?.setAttribute("href", next.getAttribute("href"));
}

function filter() {
  const wanted = Object.fromEntries(new FormData(filters));
  const fits = (element, key) => !wanted[key] || element.dataset[key] === wanted[key];
  const sections = [...document.querySelectorAll("[data-section]")];
  for (const card of cards) card.hidden = !fits(card, "stars");
  for (const section of sections) {
    section.hidden = !fits(section, "section") || !section.querySelector("[data-maze]:not([hidden])");
  }
  document.querySelector("#no-match").hidden = sections.some((section) => !section.hidden);
}

filters.addEventListener("change", filter);
// Also after the Back button, which shows the page as it was left.
addEventListener("pageshow", () => {
  showTicks();
  filter();
});
