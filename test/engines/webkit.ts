/** WebKitGTK's own driver, spoken to in plain WebDriver. It needs a display, so it gets Xvfb. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { findOnPath } from "../browser/support/chromium";
import { callText, type Launcher, WINDOW } from "./browser";

const TIMEOUT_MS = 60_000;

async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function send(method: string, url: string, body?: object) {
  const request = { method, body: JSON.stringify(body), signal: AbortSignal.timeout(TIMEOUT_MS) };
  const response = await fetch(url, request).catch(() => {
    throw new Error(`The driver did not answer ${method} ${url} ${request.body?.slice(0, 80)}`);
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
  return value;
}

async function startDriver() {
  if (!findOnPath("WebKitWebDriver") || !findOnPath("xvfb-run")) {
    throw new Error("Install WebKitGTK's driver and Xvfb (webkit2gtk-driver, xvfb and xauth).");
  }
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  // A process group of its own, so that the display, the driver and the browser all end together.
  const child = spawn(
    "xvfb-run",
    ["-a", "-s", "-screen 0 1600x1000x24", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`],
    { detached: true, stdio: "ignore" },
  );
  process.once("exit", () => child.exitCode === null && process.kill(-child.pid));
  child.unref();
  while (!(await send("GET", `${url}/status`).catch(() => null))) {
    if (child.exitCode !== null) throw new Error("WebKitWebDriver did not start.");
    await sleep(100);
  }
  return url;
}

async function openSession(proxyPort: number) {
  const driver = await startDriver();
  const address = `127.0.0.1:${proxyPort}`;
  const alwaysMatch = {
    proxy: { proxyType: "manual", httpProxy: address, sslProxy: address, noProxy: ["127.0.0.1"] },
  };
  const opened = await send("POST", `${driver}/session`, { capabilities: { alwaysMatch } });
  return { session: `${driver}/session/${opened.sessionId}`, ...opened.capabilities };
}

export const launchWebKit: Launcher = async (proxyPort) => {
  // On a busy machine the driver sometimes never opens its browser. No page has loaded by then,
  // so a second start hides nothing about the game.
  const { session, browserVersion } = await openSession(proxyPort).catch((error) => {
    console.error(`Starting WebKit once more: ${error}`);
    return openSession(proxyPort);
  });
  await send("POST", `${session}/window/rect`, WINDOW);
  return {
    version: browserVersion,
    visit: (url) => send("POST", `${session}/url`, { url }),
    run: (inPage, argument) =>
      send("POST", `${session}/execute/sync`, {
        script: `return ${callText(inPage, argument)}`,
        args: [],
      }),
    screenshot: async () => Buffer.from(await send("GET", `${session}/screenshot`), "base64"),
    close: () => send("DELETE", session),
  };
};
