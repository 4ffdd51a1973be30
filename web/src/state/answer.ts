/** Solves the editor's puzzle whenever it changes. */
import { computed, effect, signal, untracked } from "@preact/signals";
import type { LampsResult } from "../engine/lamps";
import { Latest, messageOf, run } from "../engine/pool";
import { GLANCE, type Report, type Result } from "../engine/solve";
import type { Puzzle } from "../puzzle/puzzle";
import { kind, nearest, puzzle } from "./document";
import { holdDrawing, releaseDrawing } from "./drawing";

export interface Answer extends Report {
  /** The puzzle that this answers. */
  readonly puzzle: Puzzle;
  readonly nearest: boolean;
  readonly searching: boolean;
  /** When the search began, and the seconds that it may take; 0 is no limit. */
  readonly began?: number;
  readonly timeLimit?: number;
  readonly lamps?: LampsResult;
  readonly problem?: string;
}

const TIME_LIMIT = 60;
/** A quick answer replaces the last one with no flicker of "working" between them. */
const QUICK_MS = 80;
/** An ended worker can hold its core for a while, so slow puzzles wait for a pause in the edits. */
const PAUSE_MS = 250;

const known = signal<Answer | null>(null);
const latest = new Latest();
let slow = false;

/** Until the next answer is in, the last one stays, if it can be drawn on this board. */
export const answer = computed<Answer>(() => {
  const [now, last] = [puzzle.value, known.value];
  const fits =
    last?.puzzle.rows === now.rows &&
    last.puzzle.cols === now.cols &&
    last.puzzle.buttons?.length === now.buttons?.length &&
    (last.puzzle.flips === null) === (now.flips === null);
  return fits ? last : { puzzle: now, nearest: nearest.value, searching: true };
});

export const upToDate = computed(
  () => answer.value.puzzle === puzzle.value && answer.value.nearest === nearest.value,
);

function search(from: Answer, timeLimit: number, pause = 0): void {
  const signal = latest.renew();
  let state: Answer = { ...from, searching: true, began: performance.now(), timeLimit };
  const update = (news: Partial<Answer>) => {
    known.value = state = { ...state, ...news };
    releaseDrawing();
  };
  let overdue = false;
  const quick = setTimeout(
    () => {
      slow = overdue = true;
      update({});
    },
    pause || from.best ? 0 : QUICK_MS,
  );
  const hear = (report: Report) => {
    if (report.best) update(better(state, report.best));
    else if (overdue) update(report);
    // Even the quickest search reports progress, which is not worth a drawing before its answer.
    else state = { ...state, ...report };
  };
  const ask = async (): Promise<Partial<Answer>> => {
    if (kind.value === "lamps") {
      const lamps = await run("solveLamps", from.puzzle, signal);
      slow = false;
      return { lamps };
    }
    const { puzzle, nearest, checkpoint } = from;
    const best = await run("solve", { puzzle, nearest, timeLimit, checkpoint }, signal, hear);
    slow = best.seconds * 1000 > QUICK_MS;
    return better(state, best);
  };
  const begin = () =>
    void ask()
      .catch((error: unknown) => ({ problem: messageOf(error) }))
      .then((news) => {
        clearTimeout(quick);
        if (!signal.aborted) update({ ...news, searching: false });
      });
  const delay = pause ? setTimeout(begin, pause) : undefined;
  if (!pause) begin();
  signal.addEventListener("abort", () => [quick, delay].forEach(clearTimeout));
}

/** A search that starts again must not lose what an earlier one found. */
function better({ best: old }: Answer, best: Result): Partial<Answer> {
  if (!old?.solution || best.status === "optimal") return { best };
  const gain = (old.wrong?.count ?? 0) - (best.wrong?.count ?? 0) || old.cost - best.cost;
  return best.solution && gain >= 0 ? { best } : {};
}

/** Ends the search. A fresh worker then reads the best solution out of the last checkpoint. */
export function stop(): void {
  const signal = latest.renew();
  const stopped = { ...answer.value, searching: false };
  known.value = stopped;
  if (!stopped.checkpoint) return;
  const { puzzle, nearest, checkpoint } = stopped;
  run("solve", { puzzle, nearest, checkpoint, timeLimit: GLANCE }, signal).then(
    (best) => (known.value = { ...stopped, ...better(stopped, best) }),
    (error: unknown) => (known.value = { ...stopped, problem: messageOf(error) }),
  );
}

export const keepSearching = () => search(answer.value, 0);

export function solveAsEdited(): void {
  effect(() => {
    const from = { puzzle: puzzle.value, nearest: nearest.value, searching: true };
    untracked(() => {
      const sameSize = known.value?.puzzle.start.length === from.puzzle.start.length;
      holdDrawing();
      search(from, TIME_LIMIT, slow && sameSize ? PAUSE_MS : 0);
    });
  });
}
