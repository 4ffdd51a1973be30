// tools/pack.ts writes this module. Text in a module is all that every bundler carries along.

/** The library, with SIMD, in Base64. */
export const wasm: string;
/** worker.ts as a script, which defines `lightsout.listen`. */
export const script: string;
