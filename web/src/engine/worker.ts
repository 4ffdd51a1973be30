import { catalogue } from "../i18n";
import { jobs, type FromWorker, type ToWorker } from "./jobs";
import { Library, Refusal } from "./library";

let library: Library;

const reply = (message: FromWorker) => postMessage(message);

async function perform(job: ToWorker): Promise<unknown> {
  if (job.catalogue) catalogue.value = job.catalogue;
  if (job.wasm) library = await Library.load(job.wasm);
  return library.scope(() =>
    jobs[job.name](library, job.input as never, (report) => reply({ kind: "report", report })),
  );
}

onmessage = ({ data }: MessageEvent<ToWorker>) => {
  perform(data).then(
    (output) => reply({ kind: "done", output }),
    (error: unknown) => {
      if (error instanceof Refusal)
        reply({ kind: "refused", message: error.message, remedies: error.remedies });
      else reply({ kind: "crashed", message: String(error) });
    },
  );
};
