/** All that a worker can be asked to do. */
import type { Library } from "lightsout/engine";
import { picture } from "../board/picture";
import type { Scene } from "../board/scene";
import type { Catalogue } from "../i18n";
import { explain } from "./explain";
import { solveLamps } from "./lamps";
import { makeLevel } from "./levels";
import { puzzleJson } from "./puzzles";
import { listLevels, read, type Source } from "./read";
import { withPackedFile } from "./read-link";
import { openPhoto } from "./read-photo";
import { solve } from "./solve";

export const jobs = {
  read: (library: Library, source: Source) => read(library, withPackedFile(source)),
  listLevels,
  openPhoto,
  puzzleJson,
  solve,
  solveLamps,
  explain,
  makeLevel,
  picture: (_library: Library, scenes: readonly Scene[]) => picture(scenes),
};

export type JobName = keyof typeof jobs;
export type Input<Name extends JobName> = Parameters<(typeof jobs)[Name]>[1];
export type Output<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>;

/** `wasm` comes with a worker's first job, and `catalogue` whenever the language has changed. */
export interface ToWorker {
  readonly name: JobName;
  readonly input: unknown;
  readonly wasm?: Uint8Array<ArrayBuffer>;
  readonly catalogue?: Catalogue;
}
