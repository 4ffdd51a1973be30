/** Every test file in one process, so that they share one installed package. */
import "./browser.test";
import "./calls.test";
import "./project.test";
