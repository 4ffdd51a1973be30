/** Carries traits and the user's words into and out of the library. Call these inside a scope. */
import { EVERY, VARIES, type Library, type Pointer } from "lightsout/engine";
import { LABELLED, PLAIN_TRAITS, TRAITS, type Puzzle } from "../puzzle/puzzle";

export function writeTraits(library: Library, handle: Pointer, puzzle: Puzzle): void {
  const { c, error } = library;
  TRAITS.forEach((name, trait) => {
    const set = (value: number, at: number) => {
      if (value === PLAIN_TRAITS[name]) return;
      library.check(c.lightsout_puzzle_set_trait(handle, trait, at, BigInt(value), error));
    };
    const each = puzzle[name];
    if (typeof each === "number") set(each, EVERY);
    else each.forEach(set);
  });
}

export function writeLabels(library: Library, handle: Pointer, puzzle: Puzzle): void {
  const { c, error } = library;
  LABELLED.forEach((name, kind) => {
    puzzle[name].forEach((label, at) => {
      if (!label) return;
      library.check(c.lightsout_puzzle_set_label(handle, kind, at, library.putText(label), error));
    });
  });
}

export function readMechanism(library: Library, handle: Pointer): Partial<Puzzle> {
  const { c } = library;
  const states = c.lightsout_puzzle_states(handle);
  const lights = c.lightsout_puzzle_lights(handle);
  const buttons = c.lightsout_puzzle_buttons(handle);
  const traits = TRAITS.map((name, trait) => {
    const of = (at: number) => Number(c.lightsout_puzzle_trait(handle, trait, at));
    const [common, length] = [of(EVERY), name === "dials" ? lights : buttons];
    if (common === VARIES) return [name, Array.from({ length }, (_unset, at) => of(at))];
    return [name, name === "dials" ? PLAIN_TRAITS.dials : common];
  });
  const labels = LABELLED.map((name, kind) => {
    const of = (at: number) => c.lightsout_puzzle_label(handle, kind, at);
    let length = [states, lights, buttons][kind] ?? 0;
    while (length > 0 && !of(length - 1)) length--;
    return [name, Array.from({ length }, (_unset, at) => library.text(of(at)))];
  });
  return Object.fromEntries([...traits, ...labels]) as Partial<Puzzle>;
}
