/** Debian's WebKitGTK, through its WebDriver server, on a screen that only it uses. */
import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { eventually, type Remote, type Sandbox } from "./remote";

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export async function webkit(sandbox: Sandbox): Promise<Remote> {
  const screen = sandbox.start("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x1024x24"]);
  const [display] = (await once(screen, "data")) as [Buffer];
  const port = await freePort();
  sandbox.start("WebKitWebDriver", [`--port=${port}`], {
    DISPLAY: `:${parseInt(String(display))}`,
    NO_AT_BRIDGE: "1",
    // There is no graphics card, and emulating one is slow.
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  });
  const server = `http://127.0.0.1:${port}`;
  const post = async (path: string, parameters: object) => {
    const reply = await fetch(server + path, { method: "POST", body: JSON.stringify(parameters) });
    const { value } = (await reply.json()) as { value: unknown };
    if (!reply.ok) throw new Error(JSON.stringify(value));
    return value;
  };
  const capabilities = { alwaysMatch: { pageLoadStrategy: "none" } };
  const session = await eventually(() => post("/session", { capabilities }));
  const path = `/session/${(session as { sessionId: string }).sessionId}`;
  return {
    navigate: (url) => post(`${path}/url`, { url }),
    execute: (script, args) => post(`${path}/execute/sync`, { script, args }),
    click: (element) => post(`${path}/element/${element}/click`, {}),
    sendKeys: (element, text) => post(`${path}/element/${element}/value`, { text }),
  };
}
