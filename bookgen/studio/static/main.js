// Puts the studio's page together.

import { config } from "./config.js";
import { h } from "./dom.js";
import { editsFor } from "./edits.js";
import { createHeader } from "./header.js";
import { followNews, watch } from "./news.js";
import { createPanel } from "./panel.js";
import { problemList } from "./problems.js";
import { fieldOf, say, setup } from "./setup.js";
import { createStart } from "./start.js";
import { acceptDrops, suits } from "./uploads.js";
import { createViewer } from "./viewer.js";

const panel = createPanel(openStart);
const viewer = createViewer((path) => panel.show({ path }));
const editor = h(
  "div.editor",
  { hidden: true },
  panel.element,
  h("div.proofs", {}, problemList(panel.show), viewer.element),
);
const main = h("main", {}, editor);
let start = null;
let hasLooked = false;

function openStart() {
  start = createStart(closeStart);
  start.isForNoFile = !config.saved.version;
  editor.hidden = true;
  main.append(start);
  start.querySelector(start.isForNoFile ? "input" : "h2").focus();
}

function closeStart(isNewBook) {
  start?.remove();
  start = null;
  editor.hidden = false;
  if (isNewBook) viewer.rewind();
  editor.querySelector("[role=tab][aria-selected=true]")?.focus({ focusVisible: false });
}

/** A file that is dropped on no field goes where it is most likely meant to. */
function adopt(name) {
  if (!config.values) return;
  const key = suits("table", name) ? "names" : suits("font", name) ? "font" : null;
  const sections = [config.at(["books", 0, "sections"]) ? ["books", 0] : [], "sections"].flat();
  const path = key ? [key] : [...sections, 0];
  if (key) config.set(editsFor(fieldOf(setup.forms.book, key), path, name));
  else
    config.arrange(sections, [
      { kind: "page", picture: name },
      ...(config.at(sections) ?? []).keys(),
    ]);
  panel.show({ path });
  viewer.seek(path);
}

for (const event of ["edited", "opened"])
  panel.element.addEventListener(event, ({ detail }) => viewer.seek(detail));
acceptDrops(editor, adopt);
for (const event of ["dragover", "drop"]) {
  // Elsewhere, the browser would leave the studio to show the file.
  addEventListener(
    event,
    (drag) => drag.dataTransfer.types.includes("Files") && drag.preventDefault(),
  );
}

document.body.append(createHeader(), main);
watch(() => {
  document.title = `${config.at(["title"]) ?? setup.file} · bookgen ${say("studio")}`;
  const isEmptyAtFirst = !hasLooked && config.saved.text?.trim() === "";
  hasLooked = true;
  if ((!config.saved.version || isEmptyAtFirst) && !start) openStart();
  else if (config.saved.version && start?.isForNoFile) closeStart(true);
  else editor.hidden = Boolean(start);
});
followNews();
