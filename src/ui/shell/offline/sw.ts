/**
 * The service worker, which plays the game from a whole stored copy. A player moves to a new version
 * only when a new worker has stored all of that. The host is still asked for the page, since it may
 * have gained the potion API, or be serving another program by now.
 */
import { clientsClaim, type RouteHandlerCallbackOptions } from "workbox-core";
import { registerRoute } from "workbox-routing";
import { CacheFirst, NetworkFirst } from "workbox-strategies";
import {
  anyCopyOf,
  builtFile,
  CACHE,
  copyOf,
  dropOldCopies,
  isOwnPage,
  isPage,
  nameOf,
  optionalFiles,
  storeCopy,
  storeVersionOf,
} from "./copies";

interface WorkerEvent extends Event {
  readonly data?: unknown;
  waitUntil(work: Promise<unknown>): void;
}

/** Spelled out, because TypeScript's own worker types would displace the page's in every file. */
declare const self: {
  skipWaiting(): Promise<void>;
  addEventListener(
    type: "install" | "activate" | "message",
    on: (event: WorkerEvent) => void,
  ): void;
};

const HOST_PATIENCE_SECONDS = 2;
/** A link may need the new version, so it is worth a wait. After this, it arrives in the background. */
const UPDATE_PATIENCE_MS = 8000;
/** On the page of every version. */
const TITLE = "<title>Web of Rogues</title>";

const hostFirst = new NetworkFirst({
  cacheName: CACHE,
  networkTimeoutSeconds: HOST_PATIENCE_SECONDS,
  plugins: [
    {
      requestWillFetch: async ({ request }) => new Request(request, { cache: "no-cache" }),
      cachedResponseWillBeUsed: ({ request }) => copyOf(request.url),
      // Only an install adds to the copy.
      cacheWillUpdate: async () => null,
    },
  ],
});

/** False where the host's reply would leave the player worse off than the copy does. */
async function isFit(address: string, reply: Response, copy: Response): Promise<boolean> {
  // A 5xx is most often a proxy's word that the host is down.
  if (reply.status >= 500 || reply.status === 404) return false;
  if (!reply.ok || !isPage(address)) return true;
  const html = await reply.text();
  if (html.includes(TITLE)) return isOwnPage(html) || storeVersionOf(html);
  const isCutShort = (await copy.text()).startsWith(html);
  return !isCutShort;
}

async function hostIfFit(options: RouteHandlerCallbackOptions): Promise<Response> {
  const { url } = options.request;
  const [reply, copy] = await Promise.all([hostFirst.handle(options), copyOf(url)]);
  if (!copy) return reply;
  const verdict = isFit(url, reply.clone(), copy.clone()).catch(() => false);
  const tooLate = new Promise((resolve) => setTimeout(resolve, UPDATE_PATIENCE_MS, false));
  return (await Promise.race([verdict, tooLate])) ? reply : copy;
}

const copyFirst = new CacheFirst({
  cacheName: CACHE,
  matchOptions: { ignoreVary: true },
  plugins: [
    {
      requestWillFetch: async ({ request: { url } }) =>
        new Request(url, { integrity: builtFile(url)?.integrity, cache: "reload" }),
      handlerDidError: ({ request }) => anyCopyOf(request.url),
    },
  ],
});

const isAsset = ({ href }: URL): boolean => nameOf(href)?.startsWith("assets/") ?? false;

registerRoute(({ url }) => isAsset(url) && builtFile(url.href), copyFirst);
// For a tab that is still on an earlier version.
registerRoute(
  ({ url }) => isAsset(url),
  async ({ request }) => (await anyCopyOf(request.url)) ?? fetch(request),
);
registerRoute(({ url }) => builtFile(url.href), hostIfFit);

self.addEventListener("install", (event) => {
  event.waitUntil(storeCopy().then(() => self.skipWaiting()));
});
self.addEventListener("activate", (event) => event.waitUntil(dropOldCopies()));
clientsClaim();

// The page sends the names of the optional files that this player needs.
self.addEventListener("message", (event) => {
  const files = optionalFiles(Array.isArray(event.data) ? event.data : []);
  event.waitUntil(
    Promise.allSettled(files.map(({ url }) => copyFirst.handle({ event, request: url }))),
  );
});
