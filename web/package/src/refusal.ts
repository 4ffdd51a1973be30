/** An option that would settle a failure. With an empty value, the user must choose one. */
export type Remedy = readonly [option: string, value: string];

/** A failure whose message is meant for the user: bad input, a bad option or a limit. */
export class Refusal extends Error {
  override readonly name = "Refusal";

  constructor(
    message: string,
    readonly remedies: readonly Remedy[] = [],
  ) {
    super(message);
  }
}
