import type { Browser, BrowserContextOptions } from "@playwright/test";
import { attach, type Probe, settle } from "./measure";
import type { Scene } from "./scenes";

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const STILL = { ...DESKTOP, reducedMotion: "reduce" } as const;
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** `script` runs before the page's own. */
export type Visit = BrowserContextOptions & { readonly script?: string };

type Use<Result> = (probe: Probe) => Promise<Result>;

/** Each measurement gets a fresh browser profile, so none warms another's caches. */
export interface Lab {
  readonly url: string;
  onBlankPage<Result>(options: Visit, use: Use<Result>): Promise<Result>;
  /** Fails unless the scene's keys all moved the game on. */
  inScene<Result>(scene: Scene, options: Visit, use: Use<Result>): Promise<Result>;
}

export function createLab(browser: Browser, url: string): Lab {
  const onBlankPage: Lab["onBlankPage"] = async ({ script, ...options }, use) => {
    const context = await browser.newContext({ serviceWorkers: "block", ...options });
    try {
      if (script) await context.addInitScript(script);
      return await use(await attach(await context.newPage()));
    } finally {
      await context.close();
    }
  };

  const inScene: Lab["inScene"] = (scene, options, use) => {
    const localStorage = [...scene.storage.items].map(([name, value]) => ({ name, value }));
    const storageState = { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] };
    return onBlankPage({ ...options, storageState }, async (probe) => {
      const { page } = probe;
      await page.goto(url);
      // By key: a mouse left resting on the map would be hit-tested every frame, as no peer's is.
      await page.getByRole("button", { name: "Continue" }).press("Enter");
      await page.locator("#map[data-turn]").waitFor();
      await settle();
      // A front's card opens unbidden for a hero who has no side.
      while (await page.locator("dialog").count()) await page.keyboard.press("Escape");
      const result = await use(probe);
      const turns = Number(await page.locator("#map").getAttribute("data-turn")) - scene.state.turn;
      if (turns !== scene.keys.length)
        throw new Error(`${scene.keys.length} keys took ${turns} turns`);
      return result;
    });
  };

  return { url, onBlankPage, inScene };
}
