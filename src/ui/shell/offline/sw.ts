/**
 * Keeps a whole copy of the game for playing offline. The host has the last word on the page, since
 * what it serves at this address may change; the copy stands in when it does not answer. A new
 * version takes over as soon as all of it has arrived, and the copies before it stay, because open
 * tabs still load their screens from them.
 */
import { hashText } from "../../../grid/random";

interface BuiltFile {
  url: string;
  /** Null for a file with a hash in its name. */
  revision: string | null;
}

interface WorkerEvents {
  install: { waitUntil(work: Promise<void>): void };
  activate: WorkerEvents["install"];
  fetch: { request: Request; respondWith(reply: Promise<Response>): void };
}

/** Spelled out, because TypeScript's own worker types would displace the page's in every file. */
declare const self: {
  /** Filled in by the build. */
  __WB_MANIFEST: BuiltFile[];
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener<T extends keyof WorkerEvents>(
    type: T,
    on: (event: WorkerEvents[T]) => void,
  ): void;
};

const COPIES_KEPT = 3;
const HOST_PATIENCE_MS = 2000;
const FILES = self.__WB_MANIFEST;
const { scope } = self.registration;
/** Other copies of the game may share the origin. */
const FAMILY = `web-of-rogues ${scope} `;
const CACHE = FAMILY + hashText(JSON.stringify(FILES));

/** The page is filed under its folder's address, whichever of its two addresses was asked for. */
function keyOf(url: string): string {
  return new URL(url, scope).href.replace(/[?#].*/, "").replace(/index\.html$/, "");
}

async function download({ url, revision }: BuiltFile): Promise<[key: string, reply: Response]> {
  const reply = await fetch(url, { cache: revision ? "reload" : "default" });
  if (!reply.ok) throw new Error(`${url} gave status ${reply.status}`);
  // Made anew, because many hosts redirect `index.html`, and a redirected reply cannot serve a page.
  return [keyOf(url), new Response(await reply.blob(), reply)];
}

async function install(): Promise<void> {
  const files = await Promise.all(FILES.map(download));
  // The page goes in last, so that a copy which has it is whole.
  files.sort(([a], [b]) => Number(a === scope) - Number(b === scope));
  const cache = await caches.open(CACHE);
  for (const [key, reply] of files) await cache.put(key, reply);
  await self.skipWaiting();
}

function copyOf(key: string, cacheName?: string): Promise<Response | undefined> {
  return caches.match(key, { cacheName, ignoreVary: true });
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  let kept = 1;
  for (const name of older.reverse()) {
    const isWhole = (await copyOf(scope, name)) !== undefined;
    if (isWhole && kept < COPIES_KEPT) kept++;
    else await caches.delete(name);
  }
  await self.clients.claim();
}

/** For a file with a hash in its name, which is the same in every version that has it. */
async function copyFirst(request: Request): Promise<Response> {
  return (await copyOf(keyOf(request.url))) ?? fetch(request);
}

async function hostFirst(request: Request): Promise<Response> {
  const copy = await copyOf(keyOf(request.url), CACHE);
  if (!copy) return fetch(request);
  // A 5xx is most often a proxy's word that the host is down.
  const fromHost = fetch(request, { cache: "no-cache" }).then(
    (reply) => (reply.status < 500 ? reply : copy),
    () => copy,
  );
  const tooLate = new Promise<Response>((resolve) => setTimeout(resolve, HOST_PATIENCE_MS, copy));
  return Promise.race([fromHost, tooLate]);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const key = keyOf(request.url);
  if (key.startsWith(`${scope}assets/`)) event.respondWith(copyFirst(request));
  else if (FILES.some(({ url }) => keyOf(url) === key)) event.respondWith(hostFirst(request));
});
