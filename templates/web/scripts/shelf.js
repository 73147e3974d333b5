"use strict";

// The shelf of a series: hands a single book's progress on to volume 1, and shows each volume's.
{
  const series = `bookgen:${new URL(".", document.currentScript.src).pathname}`;

  // Storage may be blocked, full or garbled; the shelf goes on without it.
  const solved = (key) => {
    try {
      return [...JSON.parse(localStorage.getItem(key))];
    } catch {
      return [];
    }
  };

  try {
    for (const key of Object.keys(localStorage)) {
      if (key !== series && !key.startsWith(`${series}#`)) continue;
      const moved = `${series}1/${key.slice(series.length)}`;
      if (key === series) localStorage[moved] = JSON.stringify([...new Set([...solved(key), ...solved(moved)])]);
      else localStorage[moved] ??= localStorage[key];
    }
  } catch {
    // It is only not remembered.
  }

  addEventListener("pageshow", () => {
    for (const volume of document.querySelectorAll("[data-volume]")) {
      const done = new Set(solved(`${series}${volume.dataset.volume}/`));
      const count = volume.dataset.fingerprints.split(" ").filter((one) => done.has(one)).length;
      volume.querySelector("progress").value = volume.querySelector(".count").textContent = count;
    }
  });
}
