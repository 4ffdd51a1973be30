/** Node takes far longer to start a worker than to solve most puzzles. So a thread works in place,
 * under a watchdog, until a job proves long; that job starts over in a worker, as do all after it. */
import { createContext, Script } from "node:vm";
import type { Worker } from "node:worker_threads";
import { script, wasm } from "../embedded.js";
import { loadLibrary, perform, type Job } from "../jobs.js";
import type { Library } from "../library.js";
import type { Thread } from "../pool.js";
import { failure, type Reply } from "../serve.js";

type Hear = (reply: Reply) => void;

const IN_PLACE_MS = 50;

const bytes = () => Buffer.from(wasm, "base64");

const CALL = new Script("work()");
const watched = createContext();

/** null where the job was cut off, which leaves the library unfit for use. */
function attempt(library: Library, job: Job): Reply[] | null {
  const replies: Reply[] = [];
  watched.work = () => perform(library, job, (report) => replies.push({ kind: "report", report }));
  try {
    const output: unknown = CALL.runInContext(watched, { timeout: IN_PLACE_MS });
    return [...replies, { kind: "done", output }];
  } catch (error) {
    const isCutOff = (error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    return isCutOff ? null : [...replies, failure(error)];
  } finally {
    watched.work = null;
  }
}

async function startWorker(job: Job, hear: Hear): Promise<Worker> {
  const { Worker } = await import("node:worker_threads");
  const source = `${script};lightsout.listen(require("node:worker_threads").parentPort)`;
  // The program's own flags, such as a loader or --input-type, are not meant for this script.
  const worker = new Worker(source, { eval: true, execArgv: [] });
  worker.on("message", hear);
  worker.on("error", (error) => hear(failure(error)));
  worker.postMessage({ ...job, wasm: bytes() });
  return worker;
}

export function startThread(hear: Hear): Thread<Job> {
  let library: Library | undefined;
  let worker: Worker | undefined;
  let ended = false;
  const begin = async (job: Job) => {
    library ??= await loadLibrary(bytes());
    // Between jobs, timers and input get their turn.
    await new Promise(setImmediate);
    const replies = ended ? [] : attempt(library, job);
    if (replies) {
      replies.forEach(hear);
      return;
    }
    library = undefined;
    worker = await startWorker(job, hear);
    if (ended) await worker.terminate();
  };
  return {
    send(job) {
      worker?.ref();
      if (worker) worker.postMessage(job);
      else begin(job).catch((error: unknown) => hear(failure(error)));
    },
    rest: () => worker?.unref(),
    end() {
      ended = true;
      void worker?.terminate();
    },
  };
}
