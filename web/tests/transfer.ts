import type { Driver } from "./driver";

/** Pastes or drops text or a file on the page, outside any field. */
export async function transfer(user: Driver, how: "paste" | "drop", input: string | Buffer) {
  const given = typeof input === "string" ? input : Array.from(input);
  await user.page.evaluate(
    ({ how, given }) => {
      const data = new DataTransfer();
      if (typeof given === "string") data.setData("text/plain", given);
      else data.items.add(new File([Uint8Array.from(given)], "file"));
      // Browsers differ in what the events' own constructors take.
      const event = new Event(how, { bubbles: true, cancelable: true });
      document.body.dispatchEvent(
        Object.assign(event, { clipboardData: data, dataTransfer: data }),
      );
    },
    { how, given },
  );
  await user.afterReading();
}
