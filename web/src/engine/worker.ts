import { Library, serve } from "lightsout/engine";
import { catalogue } from "../i18n";
import { jobs, type ToWorker } from "./jobs";
import { wording } from "./wording";

let library: Library;

serve(self, async (job: ToWorker, report) => {
  if (job.catalogue) catalogue.value = job.catalogue;
  if (job.wasm) library = await Library.load(job.wasm, wording);
  return library.scope(() => jobs[job.name](library, job.input as never, report));
});
