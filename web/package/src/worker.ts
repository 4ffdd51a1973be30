import { loadLibrary, perform, type Job } from "./jobs.js";
import type { Library } from "./library.js";
import { serve, type Port } from "./serve.js";

let library: Library;

/** `wasm` comes with the first job. */
export function listen(port: Port): void {
  serve(port, async (job: Job & { wasm?: BufferSource }, note) => {
    if (job.wasm) library = await loadLibrary(job.wasm);
    return perform(library, job, note);
  });
}
