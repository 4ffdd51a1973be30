/** Every test file in one process, so that they share one browser. */
import { filesUnder } from "../tools/files";
import { closeBrowser } from "./browser";
import { declared } from "./harness";

/** scripts/test runs these, and .ci/run adds the slow rest. With no part named, all run. */
const QUICK = /[/](editor|links|wording)\.test\.ts$/;
const part = process.env.LIGHTSOUT_PAGE_TESTS;

for (const path of filesUnder("web/tests", /\.test\.ts$/)) {
  if (!part || QUICK.test(path) === (part === "quick")) await import(path);
}
await Promise.all(declared);
await closeBrowser();
