// The service worker. It keeps one whole build, and a new build's worker replaces it.
"use strict";

const FILES = "./ @FILES@".split(" ");
// One site may serve the game under several paths.
const OURS = `avb ${registration.scope} `;
const CACHE = `${OURS}@BUILD@`;

async function keep() {
  const fresh = FILES.map((file) => new Request(file, { cache: "no-cache" }));
  await (await caches.open(CACHE)).addAll(fresh);
  await skipWaiting();
}

async function dropOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/index\.html(?=$|[?#])/, "");
  return (await caches.match(address, { cacheName: CACHE, ignoreSearch: true })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keep()));
addEventListener("activate", (event) => event.waitUntil(dropOlder()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
