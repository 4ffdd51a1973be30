/** What a user does and sees on the page. */
import { readFile } from "node:fs/promises";
import type { Locator, Page } from "playwright-core";
import { PAGE_URL } from "./browser";

const SWIPE_STEPS = 10;

export class Driver {
  constructor(readonly page: Page) {}

  /** Follows a link, without waiting for its answer. */
  async visit(fragment = ""): Promise<void> {
    if (!this.page.url().startsWith(PAGE_URL)) {
      await this.page.goto(`${PAGE_URL}#${fragment}`);
    } else {
      // As a click on the link does, but over when this call is, even for the same address.
      await this.page.evaluate((hash) => {
        history.replaceState(null, "", hash);
        dispatchEvent(new PopStateEvent("popstate"));
      }, `#${fragment}`);
    }
    await this.afterDrawing();
    await this.page.locator("main[aria-busy=false]").waitFor();
  }

  async open(fragment = ""): Promise<void> {
    await this.visit(fragment);
    await this.status();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.page.locator("main[aria-busy=false]").waitFor();
  }

  async inNewTab(): Promise<Driver> {
    return new Driver(await this.page.context().newPage());
  }

  /** Waits for the level. */
  score(what: "par" | "moves"): Promise<string> {
    return this.page.locator(`.score[aria-busy=false] #${what}`).innerText();
  }

  /** Waits for the answer to the board on screen. */
  status(): Promise<string | null> {
    const settled = "main[aria-busy=false] .verdict[aria-busy=false]:not([data-status=searching])";
    return this.page.locator(settled).getAttribute("data-status");
  }

  async fewest(): Promise<string | null> {
    await this.status();
    return this.page.locator("output#fewest").textContent();
  }

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }

  field(name: string) {
    return this.page
      .getByLabel(name, { exact: true })
      .and(this.page.locator("input:not([type=radio]), select"));
  }

  /** The page holds its drawing back for a few milliseconds after an edit. This timer ends later. */
  private afterDrawing(): Promise<unknown> {
    return this.page.evaluate(() => new Promise((done) => setTimeout(done, 10)));
  }

  async click(name: string): Promise<void> {
    await this.button(name).click();
    await this.afterDrawing();
  }

  async choose(name: string): Promise<void> {
    await this.page.getByRole("radio", { name, exact: true }).check();
    await this.afterDrawing();
  }

  async type(name: string, value: number | string): Promise<void> {
    await this.field(name).fill(String(value));
    await this.field(name).press("Enter");
    await this.afterDrawing();
  }

  async toggle(name: string): Promise<void> {
    await this.page.getByRole("switch", { name, exact: true }).click();
    await this.afterDrawing();
  }

  async select(name: string, option: string): Promise<void> {
    await this.field(name).selectOption(option);
    await this.afterDrawing();
  }

  grid(name = "Board") {
    return this.page.locator(`[role=grid][aria-label="${name}"]`);
  }

  cell(at: number, grid = "Board") {
    return this.grid(grid).locator(`[data-at="${at}"]`);
  }

  async tap(cells: number[], grid = "Board"): Promise<void> {
    for (const at of cells) await this.cell(at, grid).click();
    await this.afterDrawing();
  }

  /** The second tap comes as soon as the button has turned into another. */
  async doubleTap(name: string): Promise<void> {
    await this.button(name).click({ trial: true });
    await this.button(name).evaluate(
      (button: HTMLElement) =>
        new Promise<void>((done) => {
          new MutationObserver((_changes, observer) => {
            observer.disconnect();
            button.click();
            done();
          }).observe(button, { subtree: true, characterData: true });
          button.click();
        }),
    );
    await this.afterDrawing();
  }

  /** Moves a finger from the middle of `part`, by so many pixels across and down in each leg. */
  async swipe(part: Locator, legs: [across: number, down: number][]): Promise<void> {
    const box = await part.boundingBox();
    if (!box) throw new Error("it is not on screen");
    const session = await this.page.context().newCDPSession(this.page);
    const at = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [at] });
    for (const [across, down] of legs) {
      for (let step = 0; step < SWIPE_STEPS; step++) {
        at.x += across / SWIPE_STEPS;
        at.y += down / SWIPE_STEPS;
        await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [at] });
      }
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /** Takes one hint after another, and gives the number of presses that it took to win. */
  async followHints(): Promise<number> {
    let presses = 0;
    for (; await this.button("Hint").isVisible(); presses++) {
      await this.click("Hint");
      await this.page.locator("[data-presses]").click();
      await this.afterDrawing();
    }
    return presses;
  }

  /** One number a cell on screen. */
  async drawn(what: "state" | "presses", grid = "Board"): Promise<number[]> {
    await this.afterDrawing();
    return this.grid(grid)
      .locator("[role=gridcell]")
      .evaluateAll((cells, key) => cells.map((cell) => Number(cell.dataset[key] ?? 0)), what);
  }

  async lights(): Promise<string> {
    return (await this.drawn("state")).join("");
  }

  private async fromShareDialog<T>(take: () => Promise<T>): Promise<T> {
    await this.click("Share or save");
    const taken = await take();
    await this.page.keyboard.press("Escape");
    await this.page.getByRole("dialog").waitFor({ state: "detached" });
    return taken;
  }

  /** What follows the `#` in the link to share. */
  link(): Promise<string> {
    return this.fromShareDialog(async () => {
      const link = await this.field("The link holds the whole puzzle").inputValue();
      return link.slice(link.indexOf("#") + 1);
    });
  }

  saved(button: string): Promise<string> {
    return this.fromShareDialog(async () => {
      const [file] = await Promise.all([this.page.waitForEvent("download"), this.click(button)]);
      return readFile(await file.path(), "utf8");
    });
  }

  /** Puts text or a file into the paste dialog, and waits until it has been read. */
  async offer(input: string | Buffer, mimeType = "application/octet-stream"): Promise<void> {
    const dialog = this.page.getByRole("dialog");
    if (!(await dialog.isVisible()))
      await this.page.locator(".actions > :has(.icon-paste)").click();
    if (typeof input === "string") {
      await dialog.locator(".file button, textarea").click();
      await dialog.locator("textarea").fill(input);
    } else {
      const file = { name: "file", mimeType, buffer: input };
      await dialog.locator("[type=file]:not([capture])").setInputFiles(file);
    }
    await this.afterReading();
  }

  async afterReading(): Promise<void> {
    await this.afterDrawing();
    await this.page.locator(".way-in[aria-busy=false]").waitFor();
  }

  /** Takes what the paste dialog has read, or gives its complaint and leaves it open. */
  async accept(): Promise<string | null> {
    const dialog = this.page.getByRole("dialog");
    await this.afterReading();
    if (await dialog.getByRole("alert").isVisible()) return dialog.getByRole("alert").textContent();
    await dialog.locator(".primary").click();
    await dialog.waitFor({ state: "detached" });
    return null;
  }

  async paste(input: string | Buffer): Promise<string | null> {
    await this.offer(input);
    return this.accept();
  }
}
