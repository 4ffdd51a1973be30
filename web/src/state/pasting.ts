/** Pasted text and opened files. They are read into a draft, and replace the puzzle only once the
 * user has seen what was read. */
import { batch, signal } from "@preact/signals";
import { Refusal, type Remedy } from "lightsout/engine";
import { Latest, messageOf, run } from "../engine/pool";
import type { Source } from "../engine/read";
import type { Reading } from "../engine/reader";
import { traitOptions } from "../engine/write-link";
import { _ } from "../i18n";
import { dropPhoto, findBoard, placement, type Placement } from "../photo/state";
import { parseFragment, plainRules, type Options } from "../puzzle/link";
import { kind, puzzle } from "./document";
import { open, PAGE_OPTIONS } from "./opening";

const MAX_FILE_BYTES = 32 << 20;
const TYPING_PAUSE_MS = 200;
const OWN_LINK = /^\S*?#((?:\S*&)?(?:board|preset|size|puzzle)=\S*)$/;
/** Lamps are written in 0 and 1. A board in symbols, as in BOJ 14939, is Lights Out. */
const ONLY_DIGITS = /^[\d\s,;|/[\]]*$/;

/** An input and the user's answers about it, which go when it does. */
export interface Draft {
  readonly input: string | File;
  /** Values for the reader's options. An empty one is not set. */
  readonly chosen: Readonly<Record<string, string>>;
  readonly level: number;
  readonly keepRules: boolean;
  /** Null until the user says. */
  readonly asLamps: boolean | null;
  /** The user wants more than the questions that the reader raised. */
  readonly expanded?: boolean;
}

export interface Preview {
  readonly source?: Source;
  readonly reading?: Reading;
  readonly problem?: string;
  /** The names in a pack. */
  readonly levels?: readonly string[];
  /** Every remedy offered for this input, so that an answer can be changed. */
  readonly asked: readonly Remedy[];
}

const EMPTY: Draft = { input: "", chosen: {}, level: 0, keepRules: true, asLamps: null };

export const dialog = signal<"paste" | "share" | null>(null);
export const draft = signal(EMPTY);
export const preview = signal<Preview>({ asked: [] });
/** The preview is not yet that of the draft. */
export const reading = signal(false);

const latest = new Latest();

/** The rules on screen that a bare board could keep. */
export const rulesOnScreen = (): Options =>
  kind.value === "grid" ? [...plainRules(puzzle.value), ...traitOptions(puzzle.value)[0]] : [];

export function takenAsLamps({ input, asLamps }: Draft): boolean {
  if (kind.value !== "lamps") return false;
  return asLamps ?? (typeof input === "string" && ONLY_DIGITS.test(input));
}

async function sourceOf(from: Draft): Promise<Source> {
  const { input, chosen, level, keepRules } = from;
  const options = Object.entries(chosen).filter(([, value]) => value);
  const link = typeof input === "string" && OWN_LINK.exec(input.trim())?.[1];
  if (link) return { options: [...parseFragment(link), ...options] };
  return {
    options,
    data: new Uint8Array(await new Blob([input]).arrayBuffer()),
    rules: keepRules ? rulesOnScreen() : [],
    flips: takenAsLamps(from) && !chosen.each ? puzzle.value.flips : null,
    level: chosen.each ? level : undefined,
  };
}

/** Gives whether the file was a picture of a game, which is then checked on the picture itself. */
async function tookPhoto(file: File, { chosen, keepRules }: Draft, signal: AbortSignal) {
  if (file.size > MAX_FILE_BYTES) {
    throw new Error(_("the page takes files of up to %s MB", MAX_FILE_BYTES >> 20));
  }
  const photo = chosen.format ? null : await run("openPhoto", file, signal);
  if (photo) await findBoard(photo, keepRules ? rulesOnScreen() : [], signal);
  return photo !== null;
}

const isSame = (one: Remedy) => (other: Remedy) => one[0] === other[0] && one[1] === other[1];

async function readDraft(from: Draft, signal: AbortSignal): Promise<void> {
  let found: Preview = { asked: preview.value.asked };
  try {
    const { input } = from;
    if (typeof input === "string" ? input.trim() : !(await tookPhoto(input, from, signal))) {
      const source = await sourceOf(from);
      const options = source.options.filter(([name]) => !PAGE_OPTIONS.includes(name));
      if (from.chosen.each) {
        found = { ...found, levels: await run("listLevels", { ...source, options }, signal) };
      }
      found = { ...found, source, reading: await run("read", { ...source, options }, signal) };
    }
  } catch (error) {
    if (signal.aborted) return;
    const remedies = error instanceof Refusal ? error.remedies : [];
    const asked = [...found.asked, ...remedies.filter((one) => !found.asked.some(isSame(one)))];
    found = { ...found, asked, problem: messageOf(error) };
    // Where the input can only be a pack, there is nothing to ask.
    const settling = remedies.filter(([option]) => option !== "problem");
    if (settling.length === 1 && settling[0]?.[0] === "each" && !("each" in from.chosen)) {
      choose("each", "1");
    }
  }
  if (signal.aborted) return;
  batch(() => {
    preview.value = found;
    reading.value = false;
  });
}

export function revise(change: Partial<Draft>, typing = false): void {
  const signal = latest.renew();
  const next = { ...draft.value, ...change };
  batch(() => {
    draft.value = next;
    reading.value = true;
    dropPhoto();
  });
  const timer = setTimeout(() => void readDraft(next, signal), typing ? TYPING_PAUSE_MS : 0);
  signal.addEventListener("abort", () => clearTimeout(timer));
}

export function choose(option: string, value: string, typing = false): void {
  const chosen = { ...draft.value.chosen, [option]: value };
  // What is a pack in one format is a single puzzle in another.
  if (option === "format") delete chosen.each;
  revise({ chosen, level: 0 }, typing);
}

/** What was shown stays during the typing, so that the dialog does not jump at each key. */
export function editText(input: string): void {
  preview.value = { ...preview.value, asked: [] };
  revise({ input, chosen: {}, level: 0 }, true);
}

export function takeIn(input: string | File): void {
  batch(() => {
    preview.value = { asked: [] };
    revise({ ...EMPTY, input });
    dialog.value = "paste";
  });
}

export function checkAgain(placed: Placement): void {
  batch(() => {
    [draft.value, preview.value] = [EMPTY, { asked: [] }];
    placement.value = placed;
    dialog.value = "paste";
  });
}

/** The rules on screen may have changed since the draft was last read. */
export const readAgain = () => revise({});

/** Text and packs stay for the next time. */
export function closePaste(): void {
  const keep = typeof draft.value.input === "string" || draft.value.chosen.each;
  latest.renew();
  batch(() => {
    if (!keep) draft.value = EMPTY;
    preview.value = { asked: keep ? preview.value.asked : [] };
    reading.value = false;
    dialog.value = null;
    dropPhoto();
  });
}

export async function acceptPreview(): Promise<void> {
  const { source, reading: read, levels } = preview.value;
  if (!source || !read) return;
  try {
    await open(source, read);
    if (!levels) [draft.value, preview.value] = [EMPTY, { asked: [] }];
    closePaste();
  } catch (error) {
    preview.value = { asked: [], problem: messageOf(error) };
  }
}

/** Text or a file can be pasted or dropped anywhere outside a field. */
export function acceptPastes(): void {
  const accept = (event: Event, transfer: DataTransfer | null) => {
    const inField =
      event.target instanceof Element && event.target.matches("textarea, [inputmode]");
    const text = transfer?.getData("text/plain");
    const file = transfer?.files[0];
    // A spreadsheet offers a picture of its cells along with their text. A copied file or picture
    // may offer its name or address.
    const namesFile = file && (text === file.name || /^(https?|file|blob|data):/.test(text ?? ""));
    const input = text && !namesFile ? !inField && text : file;
    if (!input) return;
    event.preventDefault();
    takeIn(input);
  };
  addEventListener("paste", (event) => accept(event, event.clipboardData));
  addEventListener("drop", (event) => accept(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
}
