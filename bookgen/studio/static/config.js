// The config as the user sees it: the saved file, with the changes that are on their way to it.

import { same } from "./dom.js";
import { get, post } from "./server.js";

const TYPING_PAUSE = 150; // ms

class Config extends EventTarget {
  saved = { version: "", text: null, values: null };
  values = null;
  trouble = null; // the error that holds the queue up
  past = [];
  future = [];
  #queue = []; // of {change, topic}; typing on one topic is one step to undo
  #sending = null;
  #timer = 0;
  #topic = null;
  #typing = null; // the field last typed in, the text before that, and the values since

  get isSaved() {
    return !this.#queue.length;
  }

  get text() {
    return this.#queue.findLast(({ change }) => "text" in change)?.change.text ?? this.saved.text;
  }

  at(path) {
    return (
      path.reduce(
        (holder, key) => (typeof holder === "object" ? holder?.[key] : null),
        this.values,
      ) ?? null
    );
  }

  /** Each pair is a path and a value; null removes the key. */
  set(pairs, { isTyped = false } = {}) {
    const values = pairs.filter(([path, value]) =>
      value === null ? this.#has(path) : !same(this.at(path), value),
    );
    const field = isTyped ? pairs[0][0].join() : null;
    if (values.length) this.#add({ change: { values }, topic: field, field });
  }

  /** In `order`, a number is the item that has that place now; anything else is a new item. */
  arrange(path, order) {
    this.#add({ change: { arrange: [path, order] } });
  }

  type(text) {
    this.#add({ change: { text }, topic: "the text" });
  }

  /** A change that only the server can work out. */
  async ask(change) {
    this.#add({ change });
    await this.settled();
  }

  async undo() {
    await this.#travel("past", "future");
  }

  async redo() {
    await this.#travel("future", "past");
  }

  /** Resolves once all is saved, or held up. */
  async settled() {
    clearTimeout(this.#timer);
    while (this.#sending || (this.#queue.length && !this.trouble)) {
      await (this.#sending ??= this.#send());
    }
  }

  /** Takes over a change that was made elsewhere. Any of our own will meet it as a conflict. */
  async follow(version) {
    if (version === this.saved.version || !this.isSaved) return;
    const before = this.saved;
    const draft = await get("/api/draft");
    if (this.isSaved && this.saved === before && draft.version !== before.version)
      this.#adopt(draft);
  }

  async discard() {
    const draft = await get("/api/draft");
    this.#queue = [];
    this.trouble = null;
    this.#adopt(draft);
  }

  async retry() {
    this.trouble = null;
    await this.settled();
  }

  /** The other version can be had back with Undo. */
  async overrule() {
    const mine = this.saved.text ?? "";
    this.saved = await get("/api/draft");
    this.#queue.unshift({ change: { text: mine } });
    this.#queue.forEach((step) => (step.topic = "overruling"));
    await this.retry();
  }

  #has(path) {
    return path.at(-1) in Object(this.at(path.slice(0, -1)));
  }

  #adopt(draft) {
    // Undo would otherwise take back what was written elsewhere, unseen.
    if (draft.version !== this.saved.version)
      [this.past, this.future, this.#topic] = [[], [], null];
    [this.saved, this.#typing] = [draft, null];
    this.#announce();
  }

  async #travel(from, to) {
    await this.settled();
    if (!this[from].length || this.trouble) return;
    this.#add({ change: { text: this[from].at(-1) }, way: [from, to] });
    await this.settled();
  }

  #add(step) {
    const last = this.#queue.at(-1);
    if (step.topic && last?.topic === step.topic && !last.isSent) {
      if (step.change.values) step.change.values.unshift(...last.change.values);
      this.#queue.pop();
    }
    this.#queue.push(step);
    this.#announce();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.settled(), step.topic ? TYPING_PAUSE : 0);
  }

  async #send() {
    const step = Object.assign(this.#queue[0], { isSent: true });
    try {
      const change = this.#continued(step);
      const saved = await post("/api/change", { base: this.saved.version, ...change });
      this.#typing = step.field && { field: step.field, text: this.saved.text, ...change };
      this.#remember(step, saved);
      this.saved = saved;
      this.#queue.shift();
    } catch (error) {
      this.trouble = error;
    }
    this.#sending = null;
    this.#announce();
  }

  /** Typing starts over from the text before it, so a key that is emptied on the way keeps its line. */
  #continued({ field, change }) {
    if (!field || field !== this.#typing?.field) return change;
    const pairs = [...this.#typing.values, ...change.values];
    const latest = new Map(pairs.map((pair) => [pair[0].join(), pair]));
    return { text: this.#typing.text, values: [...latest.values()] };
  }

  #remember({ topic, way }, saved) {
    const before = this.saved.text;
    if (way) {
      this[way[0]].pop();
      this[way[1]].push(before);
    } else if (before !== null && before !== saved.text) {
      if (!topic || topic !== this.#topic) this.past.push(before);
      this.future = [];
    } else return;
    this.#topic = topic;
  }

  #announce() {
    this.values = structuredClone(this.saved.values);
    for (const { change } of this.values ? this.#queue : []) {
      for (const [path, value] of change.values ?? []) this.#put(path, value);
      if (change.arrange) {
        const [path, order] = change.arrange;
        const old = this.at(path);
        this.#put(
          path,
          order.map((item) => structuredClone(typeof item === "number" ? old[item] : item)),
        );
      }
    }
    this.dispatchEvent(new Event("change"));
  }

  #put(path, value) {
    let holder = this.values;
    for (const key of path.slice(0, -1)) {
      if (typeof holder[key] !== "object" || !holder[key]) holder[key] = {};
      holder = holder[key];
    }
    if (value === null) delete holder[path.at(-1)];
    else holder[path.at(-1)] = value;
  }
}

export const config = new Config();
