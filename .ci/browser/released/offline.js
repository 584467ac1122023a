// The service worker, which serves what page.js has cached. Each file's address ends in its build,
// and the page itself comes from the network if it can, so a new build is played at once.
"use strict";

/** Milliseconds, after which a slow connection counts as none. */
const PATIENCE = 3000;

/** @param {Request} request */
async function page(request) {
  const cached = await caches.match(request.url.replace(/index\.html(?=$|[?#])/, ""), { ignoreSearch: true });
  if (!cached) return fetch(request);
  const asked = fetch(request.url, { cache: "no-cache", redirect: "manual", signal: AbortSignal.timeout(PATIENCE) });
  return asked.then((fresh) => (fresh.status < 400 ? fresh : cached), () => cached);
}

/** @param {Request} request */
async function file(request) {
  return (await caches.match(request)) ?? fetch(request);
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => event.respondWith((event.request.mode === "navigate" ? page : file)(event.request)));
