import { defineConfig } from "vite";
import { embedded } from "./tools/embedded";
import { singleFile } from "./tools/single-file";

export default defineConfig({
  plugins: [embedded(), singleFile()],
  esbuild: { charset: "utf8" },
  build: {
    outDir: "../build/web",
    emptyOutDir: true,
    target: ["chrome90", "firefox98", "safari15"],
    modulePreload: false,
    reportCompressedSize: false,
    chunkSizeWarningLimit: Infinity,
  },
});
