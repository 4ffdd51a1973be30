/** Debian's Firefox, through Marionette: WebDriver's commands as JSON, each after its length. */
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect, type Socket } from "node:net";
import { join } from "node:path";
import { eventually, type Remote, type Sandbox } from "./remote";

const PREFERENCES = { "marionette.port": 0, "network.dns.disabled": true };

type Reply = [kind: 1, id: number, error: { message: string } | null, result: { value?: unknown }];

async function* messagesOf(socket: Socket): AsyncGenerator<Reply, void> {
  let held = Buffer.alloc(0);
  for await (const chunk of socket) {
    held = Buffer.concat([held, chunk as Buffer]);
    for (let colon; (colon = held.indexOf(":")) > 0;) {
      const end = colon + 1 + Number(held.toString("ascii", 0, colon));
      if (held.length < end) break;
      yield JSON.parse(held.toString("utf8", colon + 1, end)) as Reply;
      held = held.subarray(end);
    }
  }
}

export async function firefox(sandbox: Sandbox): Promise<Remote> {
  const lines = Object.entries(PREFERENCES).map(
    ([name, value]) => `user_pref("${name}", ${value});\n`,
  );
  writeFileSync(join(sandbox.home, "user.js"), lines.join(""));
  const words = ["--headless", "--marionette", "--no-remote", "--profile", sandbox.home];
  sandbox.start(process.env.FIREFOX ?? "firefox-esr", words);
  const socket = await eventually(async () => {
    const port = readFileSync(join(sandbox.home, "MarionetteActivePort"), "ascii");
    const attempt = connect(parseInt(port), "127.0.0.1");
    await once(attempt, "connect");
    return attempt.on("error", () => attempt.destroy());
  });
  const messages = messagesOf(socket);
  await messages.next();
  let id = 0;
  const send = async (name: string, parameters: object) => {
    const text = JSON.stringify([0, ++id, `WebDriver:${name}`, parameters]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const { value: reply } = await messages.next();
    if (!reply) throw new Error("Firefox has ended");
    const [, , error, result] = reply;
    if (error) throw new Error(error.message);
    return result.value;
  };
  await send("NewSession", { pageLoadStrategy: "none" });
  return {
    navigate: (url) => send("Navigate", { url }),
    execute: (script, args) => send("ExecuteScript", { script, args }),
    click: (element) => send("ElementClick", { id: element }),
    sendKeys: (element, text) => send("ElementSendKeys", { id: element, text }),
  };
}
