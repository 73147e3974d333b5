// The sections of a book, and the books of a series: add, copy, reorder and remove.

import { chooseSample } from "./choosers.js";
import { config } from "./config.js";
import { button, fill, h, iconButton, listOf, onlyIfNew, same } from "./dom.js";
import { folded, formPart, joined } from "./form.js";
import { news } from "./news.js";
import { BLANK, load, thumbnailOf } from "./pictures.js";
import { problemView, problemsWithin } from "./problems.js";
import { fieldOf, labelOf, say, sectionForm, setup } from "./setup.js";

const FIRST_COUNT = "4";
const kindField = fieldOf(setup.forms.mixed, "kind");

/** In a series, a shared section is counted in one book. */
function puzzlesIn(section) {
  const places = (news.edition?.pages ?? []).flatMap(({ puzzles, sections, volume }) =>
    puzzles.filter((_, index) => same(sections[index], section)).map(() => volume),
  );
  return places.filter((volume) => volume === places[0]).length;
}

const SORTS = {
  sections: {
    form: (values) => sectionForm(values?.kind),
    elsewhere: [],
    shows: (page, path) => page.kind !== "story" && page.sections.some((one) => same(one, path)),
    heading(values, path) {
      const count = puzzlesIn(path);
      const kinds = listOf(values?.kind ?? setup.forms.defaultKind);
      const names = kinds.map((kind) => labelOf(kindField, kind)).join(", ");
      const age =
        values?.age &&
        `${fieldOf(setup.forms.mixed, "age").title} ${values.age}`.replace(" to ", "–");
      const facts = [count ? `${count} × ${names}` : values?.title && names, age];
      return { title: values?.title ?? names, facts };
    },
    create(others, add) {
      const age = others.findLast((other) => other?.age)?.age;
      chooseSample({ ...kindField, isSeveral: false }, { title: say("add_sections") }, ([kind]) => {
        const isPuzzle = fieldOf(sectionForm(kind), "count");
        const title = labelOf(kindField, kind);
        add(
          isPuzzle
            ? { title, kind, count: FIRST_COUNT, ...(age && { age }) }
            : { title: say("new_page"), kind },
        );
      });
    },
  },
  books: {
    form: () => setup.forms.book,
    elsewhere: ["names", "books"],
    shows: (page, path) => page.volume === path[1] + 1,
    heading: (values, [, index]) => ({
      title: values?.title ?? say("book_number", { number: index + 1 }),
      facts: [],
    }),
    create: (others, add) => add({ subtitle: say("book_number", { number: others.length + 1 }) }),
  },
};

export function listPart(field, path) {
  const sort = SORTS[field.control];
  const values = () => (Array.isArray(config.at(path)) ? config.at(path) : []);
  const places = () => values().map((_, index) => index);
  const [list, said] = [h("ol.items"), h("div")];
  const adder = button(
    ".add",
    say(`add_${field.control}`),
    () => sort.create(values(), (item) => arrange([...places(), item], values().length)),
    "add",
  );
  let items = [];

  /** Then opens the item at `shown`, with the focus on its tool of that name. */
  function arrange(order, shown, tool) {
    items.forEach((item) => (item.element.open = false));
    config.arrange(path, order);
    if (shown === undefined) return adder.focus({ preventScroll: true });
    items[shown].reveal([...path, shown]);
    items[shown].element.querySelector(`[data-tool=${tool}]:enabled`)?.focus();
    list.dispatchEvent(new CustomEvent("edited", { bubbles: true, detail: [...path, shown] }));
  }

  function tools(index) {
    const move = (by, name) =>
      arrange(
        places()
          .toSpliced(index, 1)
          .toSpliced(index + by, 0, index),
        index + by,
        name,
      );
    const tool = (name, word, act) => {
      const element = iconButton(name, say(word), act);
      element.dataset.tool = name;
      return element;
    };
    const [up, down] = [
      tool("up", "move_up", () => move(-1, "up")),
      tool("down", "move_down", () => move(1, "down")),
    ];
    const copy = tool("copy", "copy", () =>
      arrange(places().toSpliced(index, 0, index), index + 1),
    );
    const remove = tool("remove", "remove", () => arrange(places().toSpliced(index, 1)));
    const sync = () =>
      ([up.disabled, down.disabled] = [index === 0, index === values().length - 1]);
    return { element: h("div.tools", {}, up, down, copy, remove), sync, reveal: () => false };
  }

  function item(index) {
    const at = [...path, index];
    const [image, words] = [h("img", { alt: "", src: BLANK }), h("span")];
    const heading = h("span.item", {}, image, words);
    const draw = onlyIfNew(({ title, facts }) =>
      fill(
        words,
        h("strong", {}, String(title)),
        h("small", {}, facts.filter(Boolean).join(" · ")),
      ),
    );
    const part = folded(heading, [at], () => joined([tools(index), changing(sort, at)]));
    part.element.name = path.join(); // so that one is open at a time
    part.element.firstChild.addEventListener("click", () => {
      if (part.element.open) return;
      list.dispatchEvent(new CustomEvent("opened", { bubbles: true, detail: at }));
      requestAnimationFrame(() => part.element.firstChild.scrollIntoView({ block: "nearest" }));
    });
    const sync = () => {
      draw(sort.heading(config.at(at), at));
      const pages = news.edition?.pages ?? [];
      const first = pages.findIndex((page) => sort.shows(page, at));
      if (news.areCurrent()) load(image, first < 0 ? BLANK : thumbnailOf(news.edition, first));
      part.sync();
    };
    return { ...part, sync };
  }

  const explain = onlyIfNew((problems) =>
    fill(
      said,
      problems.map((one) => problemView(one)),
      field.hint && h("p.hint", {}, field.hint),
    ),
  );
  function sync() {
    while (items.length > values().length) items.pop().element.parentNode.remove();
    while (items.length < values().length) {
      items.push(item(items.length));
      list.append(h("li", {}, items.at(-1).element));
    }
    items.forEach((one) => one.sync());
    explain(problemsWithin(path).filter((problem) => problem.path.length === path.length));
  }
  return {
    element: h("div.stack", {}, said, list, adder),
    sync,
    reveal: (wanted) => items.some((one) => one.reveal(wanted)),
  };
}

/** A section's form, made anew when its kind changes. */
function changing(sort, path) {
  const element = h("div");
  let form, part;
  function sync() {
    const now = sort.form(config.at(path));
    const focused =
      element.contains(document.activeElement) &&
      document.activeElement.closest("[data-key]")?.dataset.key;
    if (now === form) return part.sync();
    [form, part] = [now, formPart(now, path, sort.elsewhere)];
    fill(element, part.element);
    part.sync();
    if (focused) part.reveal([...path, focused.split(".").at(-1)]);
  }
  return { element, sync, reveal: (wanted) => part.reveal(wanted) };
}
