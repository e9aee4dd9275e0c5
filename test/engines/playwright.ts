import { chromium, firefox, type Browser as Launched } from "@playwright/test";
import { chromiumOptions, findOnPath } from "../browser/support/chromium";
import { type Browser, callText, type Launcher, WINDOW } from "./browser";

async function adapt(launched: Launched): Promise<Browser> {
  const page = await launched.newPage({ viewport: WINDOW });
  return {
    version: launched.version(),
    async visit(url) {
      await page.goto(url);
    },
    run: (inPage, argument) => page.evaluate(callText(inPage, argument)),
    screenshot: () => page.screenshot(),
    close: () => launched.close(),
  };
}

/** Needs no proxy, as it can look up no name. */
export const launchChromium: Launcher = async () => adapt(await chromium.launch(chromiumOptions()));

export const launchFirefox: Launcher = async (proxyPort) => {
  const executablePath = process.env.FIREFOX_BIN || findOnPath("firefox-esr", "firefox");
  if (!executablePath) throw new Error("Install Firefox (firefox-esr), or set FIREFOX_BIN.");
  const firefoxUserPrefs = {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": proxyPort,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": proxyPort,
    "network.proxy.no_proxies_on": "127.0.0.1",
    "network.proxy.allow_hijacking_localhost": true,
    // Firefox's own services would go round a proxy that refuses them, or look names up first.
    "network.proxy.allow_bypass": false,
    "network.proxy.failover_direct": false,
    "network.dns.forceResolve": "127.0.0.1",
    "network.trr.mode": 5,
  };
  // This channel drives a stock Firefox, not Playwright's patched one.
  return adapt(await firefox.launch({ channel: "moz-firefox", executablePath, firefoxUserPrefs }));
};
