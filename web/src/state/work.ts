/** All that the user has made or reached, as one value that storage keeps. Each link that a tab
 * follows begins another piece of work, so that Back finds the one before. */
import { batch, computed, signal } from "@preact/signals";
import { pack, unpack } from "../puzzle/packing";
import { blank } from "../puzzle/puzzle";
import { keptDocument, restoreDocument } from "./document";
import { keptGame, restoreGame } from "./game";
import { forget, recall, remember } from "./storage";
import { keptTools, restoreTools } from "./tools";

/** Work that a page with other fields stored is passed over, and the address is read instead. */
const formOf = (parts: object[]) => parts.map((part) => Object.keys(part).join()).join(";");

export const work = computed(() => {
  const [document, game, tools] = [keptDocument(), keptGame(), keptTools()];
  return { form: formOf([document, game, tools, blank(1, 1)]), document, game, tools };
});

/** Whether a reload would find the work as it is. */
export const stored = signal(true);

const MOST_KEPT = 50;

const keyOf = (id: string) => `work.${id}`;

/** A tab's storage is small, so the work that was left longest ago makes room. */
function keepInTab(id: string, text: string): boolean {
  const others = (recall("tab", "works")?.split(" ") ?? []).filter((other) => other !== id);
  const dropOldest = () => forget("tab", keyOf(others.shift() ?? ""));
  forget("tab", keyOf(id));
  if (others.length >= MOST_KEPT) dropOldest();
  let kept;
  while (!(kept = remember("tab", keyOf(id), text)) && others.length > 0) dropOldest();
  remember("tab", "works", [...others, id].join(" "));
  return kept;
}

export function storeWork(id: string): void {
  const text = pack(work.peek());
  stored.value = keepInTab(id, text);
  remember("device", "work", text);
}

function restore(text: string | null): boolean {
  try {
    const found = unpack(text ?? "null") as typeof work.value | null;
    if (found?.form !== work.peek().form) return false;
    batch(() => {
      restoreGame(found.game);
      restoreDocument(found.document);
      restoreTools(found.tools);
    });
    return true;
  } catch {
    return false;
  }
}

/** Says whether that work was found. */
export const restoreWork = (id: string) => restore(recall("tab", keyOf(id)));

/** What was last done in any tab. */
export const restoreLastWork = () => restore(recall("device", "work"));
