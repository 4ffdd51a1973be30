/** The page's workers, which also get its language and ask it to read Blobs. */
import { Pool, Refusal, type Reply, type Thread } from "lightsout/engine";
import { _, catalogue, type Catalogue } from "../i18n";
import { serveBlob, type BlobRequest } from "./blobs";
import type { Input, JobName, Output, ToWorker } from "./jobs";
import type { Report } from "./solve";
import { wasm } from "./wasm";
import EngineWorker from "./worker?worker&inline";

/** One for a long search, and one for whatever is asked meanwhile. */
const MOST_BUSY = 2;

function startThread(hear: (reply: Reply) => void): Thread<ToWorker> {
  const worker = new EngineWorker();
  let sent: Catalogue | undefined;
  worker.onmessage = ({ data }: MessageEvent<Reply | BlobRequest>) =>
    data.kind === "blob" ? serveBlob(data) : hear(data);
  worker.onerror = ({ message }) => hear({ kind: "crashed", message });
  return {
    send(job) {
      const language = catalogue.peek();
      worker.postMessage({
        ...job,
        wasm: sent ? undefined : wasm(),
        catalogue: sent === language ? undefined : language,
      } satisfies ToWorker);
      sent = language;
    },
    end: () => worker.terminate(),
  };
}

const pool = new Pool(startThread, MOST_BUSY);

/** Rejects with a message for the user. Once `signal` aborts, nothing more is heard of the job. */
export async function run<Name extends JobName>(
  name: Name,
  input: Input<Name>,
  signal?: AbortSignal,
  onReport?: (report: Report) => void,
): Promise<Output<Name>> {
  try {
    const report = (news: unknown) => onReport?.(news as Report);
    return (await pool.run({ name, input }, signal, report)) as Output<Name>;
  } catch (error) {
    if (signal?.aborted) return new Promise(() => undefined);
    if (error instanceof Refusal) throw error;
    throw new Error(_("the solver failed (%s); please report it", messageOf(error)));
  }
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
