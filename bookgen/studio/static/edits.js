// What else must change in the config when one key does, so that no edit leaves it at odds with itself.

import { config } from "./config.js";
import { listOf } from "./dom.js";
import { fieldOf, fieldsOf, sectionForm } from "./setup.js";

/** Pairs of a path and a value, the asked one first. */
export function editsFor(field, path, value) {
  const holder = path.slice(0, -1);
  const beside = (key) => [...holder, key];
  const edits = [[path, value]];
  if (value !== null && field.insteadOf) edits.push([beside(field.insteadOf), null]);
  if (field.key === "kind")
    edits.push(...foreignKeys(holder, value).map((key) => [beside(key), null]));
  // "Another one" lists a seed for each puzzle, and that list would hold the section at its old length.
  const [seeds, length] = [listOf(config.at(beside("seed"))), listOf(value).length];
  const wasAsLong = field.key !== "seed" && listOf(config.at(path)).length === seeds.length;
  if (wasAsLong && 0 < length && length < seeds.length && !config.at(beside("count"))) {
    edits.push([beside("seed"), seeds.slice(0, length)]);
  }
  return edits;
}

/** Of the old kind's keys, those that the new kind lacks or reads otherwise. */
function foreignKeys(section, kind) {
  const [before, after] = [config.at([...section, "kind"]), kind].map(sectionForm);
  const isAlike = (field) => fieldOf(after, field.key)?.control === field.control;
  return fieldsOf(before)
    .filter((field) => !isAlike(field))
    .map(({ key }) => key);
}

const newSeed = () => String(Math.floor(Math.random() * 1e6));

/** A section with seeds of its own would keep its puzzles, so it loses them. */
export function shuffle(path) {
  const holder = path.slice(0, -1);
  const inner = (at) =>
    ["books", "sections"].flatMap((key) =>
      listOf(config.at([...at, key])).map((_, index) => [...at, key, index]),
    );
  const below = (at) => inner(at).flatMap((one) => [one, ...below(one)]);
  const seeded = below(holder)
    .map((at) => [...at, "seed"])
    .filter((at) => config.at(at) !== null);
  return [[path, newSeed()], ...seeded.map((at) => [at, null])];
}
