/** Runs jobs in workers. A page opened from disk has no shared memory, so a busy worker cannot be
 * told to stop: it is ended, and a fresh one takes its place. */
import { _, catalogue, type Catalogue } from "../i18n";
import { serveBlob, type BlobRequest } from "./blobs";
import type { FromWorker, Input, JobName, Output, ToWorker } from "./jobs";
import { Refusal } from "./library";
import type { Report } from "./solve";
import { wasm } from "./wasm";
import EngineWorker from "./worker?worker&inline";

interface Job {
  readonly name: JobName;
  readonly input: unknown;
  readonly signal?: AbortSignal;
  hear(message: FromWorker): void;
}

interface Helper {
  readonly worker: Worker;
  /** What it was last sent; null before its first job. */
  catalogue: Catalogue | null;
}

/** One for a long search, and one for whatever is asked meanwhile. */
const MAX_BUSY = 2;
/** Most unwanted jobs end by themselves sooner than a new worker could start. */
const GRACE_MS = 100;

const waiting: Job[] = [];
const idle: Helper[] = [];
let busy = 0;

function assign(helper: Helper, job: Job): void {
  const { worker } = helper;
  let grace: number | undefined;
  const abandon = () => (grace = window.setTimeout(() => release(false), GRACE_MS));
  const release = (healthy: boolean) => {
    clearTimeout(grace);
    job.signal?.removeEventListener("abort", abandon);
    worker.onmessage = worker.onerror = null;
    if (healthy) idle.push(helper);
    else worker.terminate();
    busy--;
    dispatch();
  };
  const hear = (message: FromWorker) => {
    if (message.kind !== "report") release(message.kind !== "crashed");
    if (!job.signal?.aborted) job.hear(message);
  };
  busy++;
  job.signal?.addEventListener("abort", abandon);
  worker.onmessage = ({ data }: MessageEvent<FromWorker | BlobRequest>) =>
    data.kind === "blob" ? serveBlob(data) : hear(data);
  worker.onerror = ({ message }) => hear({ kind: "crashed", message });
  const language = catalogue.peek();
  worker.postMessage({
    name: job.name,
    input: job.input,
    wasm: helper.catalogue ? undefined : wasm(),
    catalogue: helper.catalogue === language ? undefined : language,
  } satisfies ToWorker);
  helper.catalogue = language;
}

function dispatch(): void {
  while (busy < MAX_BUSY) {
    const job = waiting.shift();
    if (!job) return;
    if (job.signal?.aborted) continue;
    assign(idle.pop() ?? { worker: new EngineWorker(), catalogue: null }, job);
  }
}

/** Rejects with a message for the user. Once `signal` aborts, nothing more is heard of the job. */
export function run<Name extends JobName>(
  name: Name,
  input: Input<Name>,
  signal?: AbortSignal,
  onReport?: (report: Report) => void,
): Promise<Output<Name>> {
  return new Promise((resolve, reject) => {
    const hear = (message: FromWorker) => {
      if (message.kind === "report") onReport?.(message.report);
      else if (message.kind === "done") resolve(message.output as Output<Name>);
      else if (message.kind === "refused") reject(new Refusal(message.message, message.remedies));
      else reject(new Error(_("the solver failed (%s); please report it", message.message)));
    };
    waiting.push({ name, input, signal, hear });
    dispatch();
  });
}

/** A line of work in which only the newest job counts. */
export class Latest {
  private controller = new AbortController();

  /** Drops the job before, and gives the signal for the next. */
  renew(): AbortSignal {
    this.controller.abort();
    this.controller = new AbortController();
    return this.controller.signal;
  }
}

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);
