/** "lightsout/engine": the layer under both the package's functions and the project's page. It
 * follows the C API, and may change in any release. */
export * from "./api.js";
export * from "./calls.js";
export * from "./json.js";
export * from "./library.js";
export * from "./pool.js";
export * from "./refusal.js";
export * from "./serve.js";
export * from "./steps.js";
export type { Drawing, Step } from "./types.js";
