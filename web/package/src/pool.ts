/** Runs jobs in workers. Most pages have no shared memory, so a busy worker cannot be told to stop:
 * it is ended, and a fresh one takes its place. */
import { Refusal } from "./refusal.js";
import type { Reply } from "./serve.js";

export interface Thread<Job> {
  send(job: Job): void;
  /** It has no job until the next `send`. */
  rest?(): void;
  end(): void;
}

interface Task<Job> {
  readonly job: Job;
  readonly signal?: AbortSignal;
  hear(reply: Reply): void;
}

interface Helper<Job> {
  readonly thread: Thread<Job>;
  hear(reply: Reply): void;
}

/** Most unwanted jobs end by themselves sooner than a new worker could start. */
const GRACE_MS = 100;

export class Pool<Job> {
  private readonly waiting: Task<Job>[] = [];
  private readonly idle = new Set<Helper<Job>>();
  private busy = 0;

  constructor(
    private readonly start: (hear: (reply: Reply) => void) => Thread<Job>,
    private readonly mostBusy: number,
  ) {}

  /** Once `signal` aborts, it rejects with the signal's reason, and reports nothing more. */
  run(job: Job, signal?: AbortSignal, onReport?: (report: unknown) => void): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const abort = () => reject(signal?.reason as Error);
      const hear = (reply: Reply) => {
        if (reply.kind !== "report") signal?.removeEventListener("abort", abort);
        if (reply.kind === "report") onReport?.(reply.report);
        else if (reply.kind === "done") resolve(reply.output);
        else if (reply.kind === "refused") reject(new Refusal(reply.message, reply.remedies));
        else reject(new Error(reply.message));
      };
      if (signal?.aborted) abort();
      else signal?.addEventListener("abort", abort);
      this.waiting.push({ job, signal, hear });
      this.dispatch();
    });
  }

  private dispatch(): void {
    while (this.busy < this.mostBusy) {
      const task = this.waiting.shift();
      if (!task) return;
      if (task.signal?.aborted) continue;
      try {
        const [helper = this.newHelper()] = this.idle;
        this.assign(helper, task);
      } catch (error) {
        task.hear({ kind: "crashed", message: String(error) });
      }
    }
  }

  private newHelper(): Helper<Job> {
    const helper: Helper<Job> = {
      thread: this.start((reply) => helper.hear(reply)),
      hear: () => undefined,
    };
    return helper;
  }

  private assign(helper: Helper<Job>, task: Task<Job>): void {
    let grace: ReturnType<typeof setTimeout> | undefined;
    const abandon = () => (grace = setTimeout(() => release(false), GRACE_MS));
    const release = (healthy: boolean) => {
      clearTimeout(grace);
      task.signal?.removeEventListener("abort", abandon);
      // With no job, all that a worker can tell of is its own end.
      helper.hear = () => this.idle.delete(helper);
      if (healthy) {
        helper.thread.rest?.();
        this.idle.add(helper);
      } else helper.thread.end();
      this.busy--;
      this.dispatch();
    };
    helper.thread.send(task.job);
    helper.hear = (reply) => {
      if (reply.kind !== "report") release(reply.kind !== "crashed");
      if (!task.signal?.aborted) task.hear(reply);
    };
    task.signal?.addEventListener("abort", abandon);
    this.idle.delete(helper);
    this.busy++;
  }
}
