/** Pasted text and opened files. What cannot be read stays in the dialog, to be mended. */
import { signal } from "@preact/signals";
import { Refusal, type Remedy } from "../engine/library";
import { messageOf } from "../engine/pool";
import { _ } from "../i18n";
import { parseFragment, parseWords, plainRules } from "../puzzle/link";
import { kind, puzzle } from "./document";
import { open } from "./opening";

const MAX_FILE_BYTES = 32 << 20;
const OWN_LINK = /^\S*?#((?:\S*&)?(?:board|preset|size)=\S*)$/;

export const dialog = signal<"paste" | "share" | null>(null);
export const pastedText = signal("");
export const typedOptions = signal("");
export const keepRules = signal(true);
export const pasteProblem = signal("");
export const remedies = signal<readonly Remedy[]>([]);
/** The values that the user has given to remedies. An empty one is not set. */
export const chosen = signal<Readonly<Record<string, string>>>({});

let lastFile: File | null = null;

async function sourceOf(input: string | File) {
  const options = [
    ...Object.entries(chosen.value).filter(([, value]) => value),
    ...parseWords(typedOptions.value),
  ];
  const link = typeof input === "string" && OWN_LINK.exec(input.trim())?.[1];
  if (link) return { options: [...parseFragment(link), ...options] };
  if (typeof input !== "string" && input.size > MAX_FILE_BYTES) {
    throw new Error(_("this file is too big for the page; use the lightsout command"));
  }
  return {
    options,
    data: new Uint8Array(await new Blob([input]).arrayBuffer()),
    rules: keepRules.value && kind.value === "grid" ? plainRules(puzzle.value) : [],
    flips: puzzle.value.flips,
  };
}

export function takeIn(input: string | File): void {
  if (typeof input === "string") pastedText.value = input;
  lastFile = typeof input === "string" ? null : input;
  pasteProblem.value = "";
  remedies.value = [];
  sourceOf(input)
    .then(open)
    .then(
      () => {
        dialog.value = null;
        pastedText.value = typedOptions.value = "";
        chosen.value = {};
        lastFile = null;
      },
      (error: unknown) => {
        pasteProblem.value =
          (typeof input === "string" ? "" : `${input.name}: `) + messageOf(error);
        remedies.value = error instanceof Refusal ? error.remedies : [];
        dialog.value = "paste";
      },
    );
}

export function editText(text: string): void {
  pastedText.value = text;
  lastFile = null;
}

/** Reads the file that was just refused, or else the text. */
export const readAgain = () => takeIn(lastFile ?? pastedText.value);

/** Text or a file can be pasted or dropped anywhere outside a field. */
export function acceptPastes(): void {
  const accept = (event: Event, transfer: DataTransfer | null) => {
    const inField =
      event.target instanceof Element && event.target.matches("textarea, [inputmode]");
    const text = transfer?.getData("text/plain");
    // A spreadsheet offers a picture of its cells along with their text.
    const input = text ? !inField && text : transfer?.files[0];
    if (!input) return;
    event.preventDefault();
    takeIn(input);
  };
  addEventListener("paste", (event) => accept(event, event.clipboardData));
  addEventListener("drop", (event) => accept(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
}
