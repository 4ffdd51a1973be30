import { script, wasm } from "../embedded.js";
import type { Job } from "../jobs.js";
import type { Thread } from "../pool.js";
import type { Reply } from "../serve.js";

function fromBase64(base64: string): Uint8Array {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

let url: string | undefined;

export function startThread(hear: (reply: Reply) => void): Thread<Job> {
  const type = "text/javascript";
  url ??= URL.createObjectURL(new Blob([script, ";lightsout.listen(self)"], { type }));
  const worker = new Worker(url);
  worker.onmessage = ({ data }: MessageEvent<Reply>) => hear(data);
  // A worker that is forbidden gives an event with no message.
  const forbidden = "no worker could start; the page's policy must allow `worker-src blob:`";
  worker.onerror = ({ message }) => hear({ kind: "crashed", message: message || forbidden });
  let loaded = false;
  return {
    send(job) {
      worker.postMessage({ ...job, wasm: loaded ? undefined : fromBase64(wasm) });
      loaded = true;
    },
    end: () => worker.terminate(),
  };
}
