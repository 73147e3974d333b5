// The studio's words and forms, in the user's language.

import { get } from "./server.js";

const CHOSEN = "bookgen-studio-language";

export const setup = await get("/api/setup", {
  languages: [localStorage.getItem(CHOSEN), ...navigator.languages].join(","),
});
document.documentElement.lang = setup.language;

export const say = (key, facts = {}) =>
  setup.words[key].replace(/\{(\w+)\}/g, (_, name) => facts[name] ?? setup[name]);

export function changeLanguage(code) {
  localStorage.setItem(CHOSEN, code);
  location.reload();
}

export const fieldsOf = (form) => form.flatMap((group) => group.fields);

export const fieldOf = (form, key) => fieldsOf(form).find((field) => field.key === key);

export function sectionForm(kind) {
  const { kinds, mixed, defaultKind } = setup.forms;
  const names = new Set([kind ?? defaultKind].flat().map((name) => String(name).toLowerCase()));
  return (names.size === 1 && kinds[[...names][0]]) || mixed;
}

export const optionOf = (field, value) =>
  field.options.find((option) => option.value === String(value).toLowerCase());

export const labelOf = (field, value) => optionOf(field, value)?.label ?? String(value);
