// Files that the user brings: they are kept beside the config.

import { openDialog } from "./dialog.js";
import { button, h } from "./dom.js";
import { problemView } from "./problems.js";
import { post } from "./server.js";
import { say, setup } from "./setup.js";

const SORTS = {
  picture: "picture",
  shape: "picture",
  image: "picture",
  table: "table",
  font: "font",
};

export const suffixesFor = (takes) => setup.uploads.suffixes[SORTS[takes]];

export const suits = (takes, name) =>
  suffixesFor(takes).some((suffix) => name.toLowerCase().endsWith(suffix));

/** Calls `use` with the name that the file got, or says why it got none. */
export async function upload(file, use) {
  if (file.size > setup.uploads.most)
    return refuse([{ message: say("too_large", { file: file.name }), isError: true }]);
  try {
    use(await post("/api/upload", file, { name: file.name }));
  } catch (error) {
    refuse(error.problems ?? [{ message: say("stopped"), isError: true }]);
  }
}

const refuse = (problems) =>
  openDialog(
    ".narrow",
    say("unsaved"),
    problems.map((one) => problemView(one)),
  );

export function uploadButton(label, takes, use) {
  const input = h("input", { type: "file", hidden: true, accept: suffixesFor(takes).join() });
  input.addEventListener("change", async () => {
    if (input.files.length) await upload(input.files[0], use);
    input.value = "";
  });
  return [button(".small", label, () => input.click(), "upload"), input];
}

export function acceptDrops(element, use) {
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  element.addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    event.stopPropagation();
    element.classList.add("dropping");
  });
  element.addEventListener("dragleave", () => element.classList.remove("dropping"));
  element.addEventListener("drop", async (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    event.stopPropagation();
    element.classList.remove("dropping");
    for (const file of [...event.dataTransfer.files]) await upload(file, use);
  });
}
