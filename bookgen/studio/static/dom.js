// Makes elements. Text only ever becomes text nodes, so nothing that a user wrote is read as HTML.

const ICONS = {
  undo: "M9 14 4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  redo: "m15 14 5-5-5-5m5 5H10a5.5 5.5 0 0 0 0 11h3",
  left: "m15 5-7 7 7 7",
  right: "m9 5 7 7-7 7",
  up: "M12 19V5m-6 6 6-6 6 6",
  down: "M12 5v14m-6-6 6 6 6-6",
  add: "M12 5v14M5 12h14",
  close: "M6 6l12 12M18 6 6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  remove: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  again: "M20 4v5h-5m5 0a8.5 8.5 0 1 0 .3 5",
  edit: "M4 20l1-5L16 4l4 4L9 19z",
  print: "M7 9V3h10v6M7 17H4V9h16v8h-3M7 14h10v7H7z",
  download: "M12 4v11m-5-5 5 5 5-5M5 20h14",
  upload: "M12 15V4M7 9l5-5 5 5M5 20h14",
  play: "M7 4v16l13-8z",
};

/** h("p.hint", {onclick, hidden: true}, "text", child) */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null)
      element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, ...children);
}

/** Replaces the children. Any that is false, empty or missing is left out. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return element;
}

export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}

export const button = (look, label, onclick, sign) =>
  h(`button${look}`, { type: "button", onclick }, sign && icon(sign), label);

export const iconButton = (sign, label, onclick) =>
  h("button.round", { type: "button", onclick, title: label, "aria-label": label }, icon(sign));

let serial = 0;
export const newId = () => `id${++serial}`;

export const same = (one, other) => JSON.stringify(one ?? null) === JSON.stringify(other ?? null);

export const listOf = (value) => (value == null ? [] : Array.isArray(value) ? value : [value]);

/** Calls `draw` only when `facts` differ from the last, so that focus and screen readers stay put. */
export function onlyIfNew(draw) {
  let last;
  return (facts) => {
    const now = JSON.stringify(facts ?? null);
    if (now === last) return;
    last = now;
    draw(facts);
  };
}
