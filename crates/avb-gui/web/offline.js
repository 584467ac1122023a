// The service worker, which serves what loader.js has cached. The page comes from the network if it
// can, so a new build is played at once.
"use strict";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Milliseconds, after which a slow connection counts as none. */
const PATIENCE = 3000;
/** A page that has neither is still being uploaded. The second is for a host that minifies. */
const PAGE_END = /<\/html>|<\/noscript>/i;

/** @param {string} url */
async function freshPage(url) {
  const fresh = await fetch(url, { cache: "no-cache", redirect: "manual", signal: AbortSignal.timeout(PATIENCE) });
  const isWhole = fresh.type === "opaqueredirect" || (fresh.ok && PAGE_END.test(await fresh.clone().text()));
  return isWhole ? fresh : undefined;
}

/** @param {Request} request */
async function page(request) {
  const cached = await caches.match(request.url.replace(/index\.html(?=$|[?#])/, ""), { ignoreSearch: true });
  if (!cached) return fetch(request);
  return (await freshPage(request.url).catch(() => undefined)) ?? cached;
}

/** @param {Request} request */
async function file(request) {
  return (await caches.match(request)) ?? fetch(request);
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => event.respondWith((event.request.mode === "navigate" ? page : file)(event.request)));
