/**
 * Keeps a whole copy of the game for playing offline. A new version takes over as soon as all of
 * it has arrived, and the copy before it stays, because open tabs still load their screens from it.
 */
import { hashText } from "../../../grid/random";

interface WorkerEvents {
  install: { waitUntil(work: Promise<void>): void };
  activate: WorkerEvents["install"];
  fetch: { request: Request; respondWith(reply: Promise<Response>): void };
}

/** Spelled out, because TypeScript's own worker types would displace the page's in every file. */
declare const self: {
  /** Filled in by the build. Files with a hash in their name have no revision. */
  __WB_MANIFEST: { url: string; revision: string | null }[];
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener<T extends keyof WorkerEvents>(
    type: T,
    on: (event: WorkerEvents[T]) => void,
  ): void;
};

const COPIES_KEPT = 3;
const FILES = self.__WB_MANIFEST;
const { scope } = self.registration;
/** Other copies of the game may share the origin. */
const FAMILY = `web-of-rogues ${scope} `;
const CACHE = FAMILY + hashText(JSON.stringify(FILES));

/** Many hosts redirect `index.html` to its folder, and a redirected reply cannot serve a page. */
function addressOf(url: string): string {
  return new URL(url, scope).href.replace(/[?#].*/, "").replace(/index\.html$/, "");
}

async function install(): Promise<void> {
  const requests = FILES.map(
    ({ url, revision }) => new Request(addressOf(url), { cache: revision ? "reload" : "default" }),
  );
  await (await caches.open(CACHE)).addAll(requests);
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.slice(0, 1 - COPIES_KEPT).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const address = addressOf(request.url);
  const current = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  const isHashed = address.startsWith(`${scope}assets/`);
  const copy = current ?? (isHashed ? await caches.match(address, { ignoreVary: true }) : null);
  return copy ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  const isGame = method === "GET" && url.startsWith(scope) && !url.startsWith(`${scope}api/`);
  if (isGame) event.respondWith(answer(event.request));
});
