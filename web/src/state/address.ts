/** Keeps the address, the history and storage up with the work, and the work up with them.
 * A history entry names a piece of work and a view. One that names none is a link to read. */
import { messageOf } from "../engine/pool";
import { fragmentOf } from "../engine/write-link";
import { parseFragment, type Options } from "../puzzle/link";
import type { Puzzle } from "../puzzle/puzzle";
import { nearest, page, puzzle, step, type Page } from "./document";
import { ensureLevel, game } from "./game";
import { dropOpening, open, refused } from "./opening";
import { restoreLastWork, restoreWork, storeWork, work } from "./work";

interface Entry {
  readonly id: string;
  readonly page: Page;
}

/** Safari allows only so many changes of address a minute. */
const DELAY_MS = 300;

/** What is on screen, for a link. A level goes without its answer. */
export function onScreen(): [Puzzle, Options] {
  const level = page.value === "play" ? game.value?.level : undefined;
  const extras = {
    nearest: nearest.value && !level ? "1" : "",
    view: page.value === "solve" ? "" : page.value,
    step: page.value === "learn" && step.value > 0 ? String(step.value + 1) : "",
  };
  return [level ?? puzzle.value, Object.entries(extras).filter(([, value]) => value)];
}

const fragment = () => fragmentOf(...onScreen()) ?? "";
const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** The entry that the page shows, its address, and the fragment that the work had there. It is
 * null while a link is read. */
let shown: (Entry & { href: string; fragment: string | null }) | null = null;
let id = newId();
let timer: number | undefined;

/** A link stays as it was written until the work changes. */
function writeAddress(): void {
  // A link that has just come, and whose event is still on its way, must not be overwritten.
  if (shown?.href !== location.href) return;
  const entry: Entry = { id, page: page.value };
  const now = fragment();
  const method = entry.page === shown.page ? "replaceState" : "pushState";
  if (now !== shown.fragment || method === "pushState") history[method](entry, "", `#${now}`);
  shown = { ...entry, href: location.href, fragment: now };
}

function storePending(): void {
  if (timer === undefined) return;
  clearTimeout(timer);
  timer = undefined;
  storeWork(id);
}

function saveSoon(): void {
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    storePending();
    writeAddress();
  }, DELAY_MS);
}

/** A link that is refused stays in the address, and is refused again at a reload. */
async function readLink(): Promise<void> {
  const text = location.hash;
  try {
    await open({ options: parseFragment(text.slice(1)) });
    id = newId();
    history.replaceState({ id, page: page.value } satisfies Entry, "");
  } catch (error) {
    refused.value = { message: messageOf(error), text };
  }
}

async function arrive(first = false): Promise<void> {
  const entry = history.state as Entry | null;
  storePending();
  dropOpening();
  shown = null;
  const known = entry !== null && (entry.id === id || restoreWork(entry.id));
  if (known) {
    id = entry.id;
    page.value = entry.page;
  } else {
    if (first) restoreLastWork();
    await readLink();
  }
  if (page.value === "play") ensureLevel();
  // The work may have gone on under another entry since this one's address was written.
  const current = known && location.hash ? null : fragment();
  shown = { id, page: page.value, href: location.href, fragment: current };
  saveSoon();
}

/** Resolves once there is something to show. */
export function followAddress(): Promise<void> {
  work.subscribe(() => shown && saveSoon());
  page.subscribe(writeAddress);
  addEventListener("pagehide", storePending);
  // A phone may end a hidden page with no further event.
  document.addEventListener("visibilitychange", storePending);
  return new Promise((resolve) => {
    addEventListener("popstate", () => void arrive().then(resolve));
    void arrive(true).then(resolve);
  });
}
