// A modal dialog, which is gone once it is closed.

import { h, iconButton, newId } from "./dom.js";
import { say } from "./setup.js";

export function openDialog(look, title, ...content) {
  const id = newId();
  const dialog = h(
    `dialog${look}`,
    {
      "aria-labelledby": id,
      onclose: () => dialog.remove(),
      onmousedown: ({ target }) => target === dialog && dialog.close(),
    },
    h(
      "div.dialog",
      {},
      h(
        "div.heading",
        {},
        h("h2", { id, "aria-live": "polite" }, title),
        iconButton("close", say("close"), () => dialog.close()),
      ),
      content,
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
