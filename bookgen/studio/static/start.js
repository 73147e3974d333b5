// The first screen: a few questions, or an example.

import { config } from "./config.js";
import { button, fill, h } from "./dom.js";
import { picture, sample } from "./pictures.js";
import { problemView } from "./problems.js";
import { fieldOf, say, setup } from "./setup.js";

const FIRST_ANSWERS = { age: "6", theme: "animals", layout: "book" };
const LETTER_COUNTRIES = ["US", "CA", "MX", "PH", "CL", "CO"];

/** `leave` is called with whether a book was made. */
export function createStart(leave) {
  const bookField = (key) => fieldOf(setup.forms.book, key);
  const page = LETTER_COUNTRIES.includes(
    new Intl.Locale(navigator.language.split("@")[0]).maximize().region,
  )
    ? "letter"
    : "a4";
  const radio = (name, value) =>
    h("input", { type: "radio", name, value, checked: value === { ...FIRST_ANSWERS, page }[name] });
  const segments = (name, options) =>
    h(
      "div.segments",
      {},
      options.map(({ value, label }) => h("label", {}, radio(name, value), label)),
    );
  const question = (title, ...answers) => h("fieldset", {}, h("legend", {}, title), answers);
  const said = h("div", { role: "alert" });
  const status = h("p.hint", { role: "status" });

  async function begin(example = "") {
    if (element.ariaBusy === "true") return;
    const answers = Object.fromEntries(new FormData(form));
    element.ariaBusy = true;
    fill(status, say("working"));
    fill(said);
    await config.ask({
      wishes: { ...answers, color: "color" in answers, language: setup.language, example },
    });
    element.ariaBusy = false;
    fill(status);
    const problems = config.trouble?.problems;
    if (!problems) return leave(true);
    fill(
      said,
      problems.map((one) => problemView(one)),
    ).scrollIntoView({ block: "nearest" });
    await config.discard();
  }

  const themes = bookField("theme").options.map(({ value, label }) =>
    h("label.tile", {}, radio("theme", value), sample("theme", value), h("span", {}, label)),
  );
  const form = h(
    "form.questions",
    { onsubmit: (event) => (event.preventDefault(), begin()) },
    h(
      "div.pair",
      {},
      h(
        "label.question",
        {},
        say("start_name"),
        h("input", {
          type: "text",
          name: "name",
          autocomplete: "off",
          placeholder: say("start_name_example"),
        }),
      ),
      question(say("start_age"), segments("age", fieldOf(setup.forms.mixed, "age").options)),
    ),
    question(say("start_theme"), h("div.tiles", {}, themes)),
    question(
      say("start_page"),
      h(
        "div.row",
        {},
        segments("page", bookField("page").options.slice(0, 2)),
        segments("layout", bookField("layout").options),
        h(
          "label.switch",
          {},
          h("input", { type: "checkbox", role: "switch", name: "color", checked: true }),
          bookField("color").title,
        ),
        h("button.primary.large", {}, say("start_go")),
      ),
    ),
    said,
  );
  const examples = Object.entries(setup.examples).map(([name, label]) =>
    h(
      "button.tile",
      { type: "button", onclick: () => begin(name) },
      picture(`/example/${name}`),
      h("span", {}, label),
    ),
  );
  const warning =
    config.saved.text?.trim() &&
    h(
      "p.problem",
      {},
      say("start_replaces"),
      button(".small", say("start_back"), () => leave(false)),
    );
  const element = h(
    "div.start",
    {},
    h(
      "div.column",
      {},
      h("h2.welcome", { tabindex: -1 }, say("start_title")),
      warning,
      form,
      h("h2", {}, say("start_examples")),
      h("div.tiles.examples", {}, examples),
    ),
    status,
  );
  return element;
}
