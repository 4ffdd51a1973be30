/** What a user does and sees, over WebDriver. Each step waits for what it needs. */
import assert from "node:assert/strict";
import { PAGE_URL } from "../browser";
import { eventually, type Remote } from "./remote";

const SETTLED = "main[aria-busy=false] .verdict[aria-busy=false]";

export class Visitor {
  private visits = 0;

  constructor(private readonly remote: Remote) {}

  private async read(selector: string, expression: string): Promise<string> {
    const script = `return [...document.querySelectorAll(arguments[0])]
      .map((each) => ${expression}).join("")`;
    return String(await this.remote.execute(script, [selector]));
  }

  /** Waits until the texts of all that match, joined, are this. */
  sees(selector: string, text: string | RegExp, expression = "each.textContent"): Promise<string> {
    return eventually(async () => {
      const found = await this.read(selector, expression);
      if (typeof text === "string") assert.equal(found, text, `${selector} has “${found}”`);
      else assert.match(found, text);
      return found;
    });
  }

  seesCells = (what: "state" | "presses", digits: string | RegExp) =>
    this.sees(".stage [aria-label=Board] [data-at]", digits, `each.dataset.${what} ?? 0`);

  seesAnswer = (count: number) => this.sees(`${SETTLED} output`, String(count));
  seesStatus = (status: string) => this.sees(".verdict", status, "each.dataset.status");
  seesAddress = (fragment: string) => this.sees("html", `#${fragment}`, "location.hash");

  /** Waits for a new document, and from then on notes the errors that it throws. */
  private async load(leave: () => Promise<unknown>): Promise<void> {
    await this.remote.execute("document.documentElement.dataset.left = 1", []);
    await leave();
    await this.sees("html:not([data-left]) main[aria-busy=false]", "MAIN", "each.tagName");
    await this.remote.execute(
      `const note = (event) => (document.documentElement.dataset.error = event.reason ?? event.message);
       addEventListener("error", note);
       addEventListener("unhandledrejection", note);`,
      [],
    );
  }

  /** A JPEG of a game, as base64. */
  async pictureOf(board: string): Promise<string> {
    const script = `const canvas = Object.assign(document.createElement("canvas"), { width: 500, height: 600 });
      const context = canvas.getContext("2d");
      context.fillStyle = "#223";
      context.fillRect(0, 0, 500, 600);
      arguments[0].split("/").forEach((cells, row) => [...cells].forEach((cell, col) => {
        context.fillStyle = cell === "1" ? "#fd4" : "#556";
        context.fillRect(80 + 70 * col, 120 + 70 * row, 60, 60);
      }));
      return canvas.toDataURL("image/jpeg").split(",")[1];`;
    return String(await this.remote.execute(script, [board]));
  }

  async assertNoErrors(): Promise<void> {
    assert.equal(await this.read("html", "each.dataset.error"), "");
  }

  /** The query makes it a new document, whatever the last one was. */
  open = (fragment: string) =>
    this.load(() => this.remote.navigate(`${PAGE_URL}?${++this.visits}#${fragment}`));

  reload = () => this.load(() => this.remote.execute("setTimeout(() => location.reload())", []));
  travel = (steps: number) => this.remote.execute("history.go(arguments[0])", [steps]);

  private async find(selector: string, name?: string): Promise<string> {
    const script = `const [selector, name] = arguments;
      const found = [...document.querySelectorAll(selector)].find((each) =>
        each.getAttribute("aria-disabled") !== "true" &&
        (!name || (each.getAttribute("aria-label") ?? each.textContent) === name));
      found?.scrollIntoView({ block: "center" });
      return found ?? null;`;
    const found = await this.remote.execute(script, [selector, name ?? ""]);
    assert.ok(found, `there is no ${name ?? selector}`);
    return String(Object.values(found)[0]);
  }

  /** A click that fails has not happened, so it can be tried again. */
  clickOn = (selector: string, name?: string) =>
    eventually(async () => this.remote.click(await this.find(selector, name)));

  click = (name: string) => this.clickOn("button, label", name);

  async tap(cells: number[]): Promise<void> {
    for (const at of cells) await this.clickOn(`.stage [data-at="${at}"]`);
  }

  /** In a file field, the text is a path. */
  async type(selector: string, text: string): Promise<void> {
    await this.remote.sendKeys(await eventually(() => this.find(selector)), text);
  }
}
