/**
 * The stored copies of the game, one cache to a version. Workbox fills this version's, and takes a
 * file only if it has the hash that the build gave it. So a half-finished deploy installs nothing.
 */
import type { WorkboxPlugin } from "workbox-core";
import { PrecacheController } from "workbox-precaching";
import { hashText } from "../../../grid/random";

interface BuiltFile {
  readonly url: string;
  /** Null for a file with a hash in its name. */
  readonly revision: string | null;
  readonly integrity: string;
}

declare const self: {
  /** Filled in by the build. */
  __WB_MANIFEST: BuiltFile[];
  registration: ServiceWorkerRegistration;
};

const COPIES_KEPT = 3;
const PAGE = "index.html";
const FILES = self.__WB_MANIFEST;
const { scope } = self.registration;
/** Other copies of the game may share the origin. */
const FAMILY = `web-of-rogues ${scope} `;
export const CACHE = FAMILY + hashText(JSON.stringify(FILES));

/** An address within the game, such as `assets/…`. The page has two, which both give `index.html`. */
export function nameOf(address: string): string | null {
  return address.startsWith(scope)
    ? address.slice(scope.length).replace(/[?#].*/, "") || PAGE
    : null;
}

export function builtFile(address: string): BuiltFile | undefined {
  return FILES.find(({ url }) => url === nameOf(address));
}

export function isPage(address: string): boolean {
  return nameOf(address) === PAGE;
}

/** Superseded rules and the pictures' font, which most players never need. */
function isOptional(url: string): boolean {
  return /\.frozen-|\/rogue-signs-/.test(url);
}

/** The optional files with these names, which are without their hashes. */
export function optionalFiles(names: readonly unknown[]): BuiltFile[] {
  return FILES.filter(
    ({ url }) => isOptional(url) && names.some((name) => url.includes(`/${name}-`)),
  );
}

/** The scripts and styles that a page asks for. None if it has been cut short. */
function assetsOf(html: string): string[] {
  const names = html.includes("</html>") ? html.match(/assets\/[\w.-]+\.(js|css)\b/g) : null;
  return (names ?? []).map((name) => scope + name);
}

/**
 * The page cannot go by its hash, since hosts add to it: our own server marks it as having an API.
 * It is this version's if it asks for this version's files and no others.
 */
export function isOwnPage(html: string): boolean {
  const assets = assetsOf(html);
  return assets.length > 0 && assets.every(builtFile);
}

/** A file with a hash in its name is the same in every version that has it. */
export function anyCopyOf(address: string): Promise<Response | undefined> {
  return caches.match(address, { ignoreVary: true });
}

/** Has the browser install the host's version. True once this page's copy is whole. */
export async function storeVersionOf(html: string): Promise<boolean> {
  const { registration } = self;
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  if (worker?.state === "installing") {
    await new Promise((changed) => worker.addEventListener("statechange", changed));
  }
  if (!worker || worker.state === "redundant") return false;
  const stored = await Promise.all(assetsOf(html).map(anyCopyOf));
  return stored.length > 0 && !stored.includes(undefined);
}

let distrustsHttpCache = false;

const checks: WorkboxPlugin = {
  requestWillFetch: async ({ request }) =>
    distrustsHttpCache ? new Request(request, { cache: "reload" }) : request,
  async cacheWillUpdate({ request, response }) {
    const isSound = !isPage(request.url) || isOwnPage(await response.clone().text());
    return response.ok && isSound ? response : null;
  },
};

const precache = new PrecacheController({ cacheName: CACHE, plugins: [checks] });
precache.addToCacheList([
  ...FILES.filter(({ url }) => url !== PAGE && !isOptional(url)),
  // The page goes in last, so that a copy which has it is whole.
  { url: PAGE, revision: CACHE },
]);

export async function storeCopy(): Promise<void> {
  // Not the real event, which Workbox would fail at the first fault, leaving no second try.
  const event = { type: "install", waitUntil(): void {} };
  try {
    await precache.install(event);
  } catch {
    // The browser may have kept a wrong file from a deploy that has since been mended.
    distrustsHttpCache = true;
    await precache.install(event);
  }
}

/** This version's copy of a file. */
export function copyOf(address: string): Promise<Response | undefined> {
  const options = { cacheName: CACHE, ignoreSearch: true, ignoreVary: true };
  return caches.match(scope + nameOf(address), options);
}

/** The newest whole copies stay, because open tabs still load their screens from them. */
export async function dropOldCopies(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  let kept = 1;
  for (const name of older.reverse()) {
    const stored = await (await caches.open(name)).keys();
    if (stored.some(({ url }) => isPage(url)) && kept < COPIES_KEPT) kept++;
    else await caches.delete(name);
  }
}
