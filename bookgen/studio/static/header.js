// The bar at the top, and the notice under it when a change could not be saved.

import { config } from "./config.js";
import { button, fill, h, iconButton, onlyIfNew } from "./dom.js";
import { finish } from "./finish.js";
import { news, watch } from "./news.js";
import { problemView } from "./problems.js";
import { Conflict } from "./server.js";
import { changeLanguage, say, setup } from "./setup.js";

export function createHeader() {
  const status = h("p.saved");
  const undo = iconButton("undo", say("undo"), () => config.undo());
  const redo = iconButton("redo", say("redo"), () => config.redo());
  const languages = h(
    "select",
    {
      "aria-label": say("language"),
      onchange: () => config.settled().then(() => changeLanguage(languages.value)),
    },
    Object.entries(setup.languages).map(([value, label]) =>
      h("option", { value, selected: value === setup.language }, label),
    ),
  );
  const tools = h(
    "div.row.tight.book-tools",
    {},
    undo,
    redo,
    button(".primary", say("finish"), finish, "print"),
  );
  const notice = h("div.notice", { role: "alert" });
  const explain = onlyIfNew(() => fill(notice, trouble()));

  watch(() => {
    fill(
      status,
      config.saved.version && say(config.trouble ? "unsaved" : config.isSaved ? "saved" : "saving"),
    );
    [undo.ariaDisabled, redo.ariaDisabled] = [!config.past.length, !config.future.length];
    explain([config.trouble?.constructor.name, config.trouble?.problems, news.isCutOff]);
  });
  addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    if (
      !(event.ctrlKey || event.metaKey) ||
      event.altKey ||
      !["z", "y"].includes(key) ||
      event.target.closest("dialog, .start")
    )
      return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) config.redo();
    else config.undo();
  });
  addEventListener("beforeunload", (event) => config.isSaved || event.preventDefault());

  const name = h(
    "h1",
    {},
    h("img", { src: "/static/logo.svg", alt: "" }),
    "bookgen ",
    h("span", {}, say("studio")),
  );
  return h("header", {}, h("div.bar", {}, name, status, languages, tools), notice);
}

function trouble() {
  const error = config.trouble;
  const discard = (word) => button(".small", say(word), () => config.discard());
  const retry = button(".small", say("try_again"), () => config.retry());
  if (error instanceof Conflict) {
    const overrule = button(".small", say("keep_mine"), () => config.overrule());
    return problemView(
      { message: say("conflict"), isError: true },
      discard("keep_theirs"),
      overrule,
    );
  }
  if (error?.problems) return problemView(error.problems[0], retry, discard("discard"));
  return (
    (error || news.isCutOff) &&
    problemView({ message: say("stopped"), isError: true }, error && retry)
  );
}
