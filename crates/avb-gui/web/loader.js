// Finds a whole build, starts it, and keeps it for offline play. `build` puts this in index.html.
//
// A build is the one file avb.wasm, whose custom sections hold its markup, its scripts and last its
// checksum. So an upload cannot mix two builds, and any page must go on starting any build: it adds
// the `markup` before #cover, runs the `scripts`, and calls their `start` with the module.
export {};

/** @typedef {{bytes: ArrayBuffer, checksum: string}} Build */

const GAME = "avb.wasm";
/** How a build ends: the name of its last section, and a checksum of all before that section. */
const SEAL = /sha256([0-9a-f]{64})$/;
const SEAL_BYTES = 73;
/** One site may serve the game under several paths. */
const OUR_CACHES = `avb ${new URL(".", location.href).pathname} `;
const CACHE = `${OUR_CACHES}game`;
/** Where offline.js looks for this page. */
const PAGE = location.pathname.replace(/index\.html$/, "");

const { build: newest = "", bytes: size } = document.body.dataset;
const cover = /** @type {HTMLElement} */ (document.querySelector("#cover"));
const [progress, message] = [cover.getElementsByTagName("progress")[0], cover.getElementsByTagName("p")[0]];

/** For what may fail: the network, and a cache, which needs HTTPS and storage. @type {<T>(work: () => Promise<T>) => Promise<T | undefined>} */
const attempt = (work) => Promise.resolve().then(work).catch(() => undefined);

/** @type {(response: Response | undefined) => Promise<Build | undefined>} */
async function whole(response) {
  if (!response?.ok) return;
  const bytes = await response.arrayBuffer();
  const checksum = SEAL.exec(new TextDecoder().decode(bytes.slice(-SEAL_BYTES)))?.[1];
  if (!checksum) return;
  // Without HTTPS there is no digest, but then nothing is cached either.
  const digest = await crypto.subtle?.digest("SHA-256", bytes.slice(0, -SEAL_BYTES));
  const found = digest && Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (!found || found === checksum) return { bytes, checksum };
}

async function download() {
  const response = await fetch(`${GAME}?${newest}`, { cache: "no-cache" });
  Object.assign(progress, { max: size, value: 0 });
  const counter = new TransformStream({ transform: (chunk, stream) => ((progress.value += chunk.length), stream.enqueue(chunk)) });
  return whole(new Response(response.body?.pipeThrough(counter), { status: response.status }));
}

/** Plays version 0.1.0, if the player has it cached. Its page loads its own files. */
async function playFirstRelease() {
  const page = await (await caches.match(PAGE, { ignoreSearch: true }))?.text();
  if (!page?.match(/src="page\.js\?/)) return false;
  document.open().write(page);
  document.close();
  return true;
}

/** @param {Build} build */
async function play({ bytes }) {
  const module = await WebAssembly.compile(bytes);
  const [markup, scripts] = ["markup", "scripts"].map((name) => WebAssembly.Module.customSections(module, name)[0]);
  cover.insertAdjacentHTML("beforebegin", new TextDecoder().decode(markup));
  const src = URL.createObjectURL(new Blob([scripts], { type: "text/javascript;charset=utf-8" }));
  await new Promise((onload, onerror) => document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror })));
  await start(module);
}

/** Caches only what it has checked, and drops the older files once the new ones are there. @param {Build | undefined} fresh */
async function workOffline(fresh) {
  // This can wait long behind an earlier visit's request, and every version of the worker serves this cache.
  attempt(() => navigator.serviceWorker.register("offline.js"));
  const cache = await caches.open(CACHE);
  if (fresh) await cache.put(GAME, new Response(fresh.bytes));

  /** @param {string | undefined} page */
  const isThisPage = (page) => page?.includes(newest) && /<\/noscript>/.test(page);
  if (!isThisPage(await (await cache.match(PAGE))?.text())) {
    // A host may serve the page at only one of its addresses, and this one has just worked. The query
    // keeps offline.js from answering with the older page.
    const page = await (await fetch(`${location.pathname}?${newest}`, { cache: "no-cache" })).text();
    if (!isThisPage(page)) return;
    await cache.put(PAGE, new Response(page, { headers: { "Content-Type": "text/html" } }));
  }

  // The address of the icon and of the manifest ends in its hash.
  const links = new Set(Array.from(document.querySelectorAll("link"), (link) => link.href).filter((href) => href.includes("?sha256-")));
  for (const href of links) {
    const request = new Request(href, { integrity: href.split("?")[1], cache: "no-cache" });
    if (!(await cache.match(href))) await attempt(() => cache.add(request));
  }
  for (const { url } of await cache.keys()) if (url.includes("?") && !links.has(url)) await cache.delete(url);
  for (const name of await caches.keys()) if (name.startsWith(OUR_CACHES) && name !== CACHE) await caches.delete(name);
}

async function load() {
  const cached = await attempt(async () => whole(await caches.match(GAME, { cacheName: CACHE })));
  for (let seconds = 1; ; seconds *= 2) {
    const fresh = cached?.checksum === newest ? undefined : await attempt(download);
    const build = fresh ?? cached;
    if (build) return play(build).then(() => attempt(() => workOffline(fresh)));
    if (await attempt(playFirstRelease)) return;
    message.textContent = "The game is being updated, or the connection is down. It will start as soon as it can.";
    await new Promise((again) => setTimeout(again, 1000 * seconds));
  }
}

load().catch((error) => {
  progress.hidden = true;
  message.textContent = "The game could not be started. It needs a recent browser.";
  console.error(error);
});
