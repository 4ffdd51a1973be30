declare module "virtual:embedded" {
  /** WebAssembly, gzipped, in Base64. */
  export const simd: string;
  export const scalar: string;
  export const korean: Record<string, string>;
}
