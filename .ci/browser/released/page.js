"use strict";

const { build, files } = document.body.dataset;

/** Caches this build whole, for offline.js to serve, and only then drops the older ones. */
async function workOffline() {
  await navigator.serviceWorker.register("offline.js");
  // One site may serve the game under several paths.
  const ours = `avb ${new URL(".", location).pathname} `;
  const cache = await caches.open(ours + build);
  if (!(await cache.keys()).length) await cache.addAll(`./ ${files}`.split(" ").map((file) => `${file}?${build}`));
  const older = (await caches.keys()).filter((name) => name.startsWith(ours) && name !== ours + build);
  await Promise.all(older.map((name) => caches.delete(name)));
}

workOffline().then(() => (document.body.textContent = "Version 0.1.0 is cached."));
