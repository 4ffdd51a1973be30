/** Every test file in one process, so that they share one browser. */
import { filesUnder } from "../tools/files";
import { closeBrowser } from "./browser";
import { declared } from "./harness";

for (const path of filesUnder("web/tests", /\.test\.ts$/)) await import(path);
await Promise.all(declared);
await closeBrowser();
