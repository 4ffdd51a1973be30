/** A worker's side of the pool. */
import { Refusal, type Remedy } from "./refusal.js";

export type Reply =
  | { readonly kind: "report"; readonly report: unknown }
  | { readonly kind: "done"; readonly output: unknown }
  | { readonly kind: "refused"; readonly message: string; readonly remedies: readonly Remedy[] }
  | { readonly kind: "crashed"; readonly message: string };

export interface Port {
  onmessage: ((event: MessageEvent) => void) | null;
  postMessage(reply: Reply): void;
}

export const failure = (error: unknown): Reply =>
  error instanceof Refusal
    ? { kind: "refused", message: error.message, remedies: error.remedies }
    : { kind: "crashed", message: String(error) };

export function serve(
  port: Port,
  perform: (job: never, report: (news: unknown) => void) => Promise<unknown>,
): void {
  const report = (news: unknown) => port.postMessage({ kind: "report", report: news });
  port.onmessage = ({ data }) => {
    perform(data as never, report).then(
      (output) => port.postMessage({ kind: "done", output }),
      (error: unknown) => port.postMessage(failure(error)),
    );
  };
}
