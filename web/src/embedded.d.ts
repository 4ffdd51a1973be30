declare module "virtual:embedded" {
  /** The WebAssembly with SIMD and then that without, packed by Zstandard, in Base64. */
  export const builds: string;
  export const simdSize: number;
  export const korean: Record<string, string>;
  /** By the problem's ID. */
  export const lessons: Record<string, import("./learn/lesson").Lesson>;
}
