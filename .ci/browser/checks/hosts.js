// Offline play, odd hosts, and visits while a new build is being uploaded.
"use strict";

const assert = require("node:assert/strict");
const { createHash } = require("node:crypto");
const fs = require("node:fs");
const path = require("node:path");
const { END_TURN } = require("../game.js");
const { until } = require("../player.js");
const { filesIn } = require("../site.js");

const SEAL_BYTES = 73;
const RELEASED_GAME = path.join(__dirname, "../../../crates/avb-core/tests/released/d50867d/home/unfinished/hard_6_1.json");
const sha256 = (bytes, encoding = "hex") => createHash("sha256").update(bytes).digest(encoding);
const half = (bytes) => bytes.subarray(0, bytes.length >> 1);

/** The files of another build, which `played` tells from the first. */
function newer(files) {
  const [game, manifest] = [Buffer.from(files["avb.wasm"]), Buffer.from(`${files["manifest.json"]}\n`)];
  const old = sha256(game.subarray(0, -SEAL_BYTES));
  game.write('aria-label="Newer', game.lastIndexOf('aria-label="What '));
  const checksum = sha256(game.subarray(0, -SEAL_BYTES));
  game.write(checksum, game.length - checksum.length);
  const page = String(files["index.html"]).replace(old, checksum).replace(sha256(files["manifest.json"], "base64"), sha256(manifest, "base64"));
  return { ...files, "avb.wasm": game, "manifest.json": manifest, "index.html": Buffer.from(page) };
}

/** Which build shows its title. */
async function played(player) {
  await player.find("Campaign");
  return (await player.page.evaluate("document.querySelector('#voice').getAttribute('aria-label')")).startsWith("Newer") ? "new" : "old";
}

/** Waits until the caches hold the page in hand, these files and nothing else. */
function cached(player, files, names = ["avb.wasm", "icon.png", "manifest.json"]) {
  const look = async () => {
    const held = [];
    for (const name of navigator.serviceWorker.controller ? await caches.keys() : []) {
      const cache = await caches.open(name);
      for (const request of await cache.keys()) {
        const [file, body] = [new URL(request.url).pathname.split("/").at(-1), await (await cache.match(request))?.blob()];
        if (!body) return [];
        const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()));
        held.push(file ? `${file} ${btoa(String.fromCharCode(...digest))}` : `page ${(await body.text()).includes(document.body.dataset.build)}`);
      }
    }
    return held.sort();
  };
  const wanted = [...names.map((name) => `${name} ${sha256(files[name], "base64")}`), "page true"];
  let held;
  return until(() => `the caches to hold ${wanted}, and not ${held}`, async () => String((held = await player.page.evaluate(look))) === String(wanted));
}

async function playedOffline({ open, site }, end = "") {
  site.down = true;
  return played(await open(end)).finally(() => (site.down = false));
}

module.exports = {
  async "offline, and a second visit downloads no game"({ open, site }) {
    await cached(await open(""), site.files);
    site.asked = [];
    assert.equal(await played(await open("")), "old");
    assert.ok(!site.asked.includes("avb.wasm"));
    site.down = true;
    await (await open("index.html?level=hard")).find(END_TURN);
  },

  async "offline, from a host that serves index.html but not its folder"({ open, site }) {
    site.index = "nothing";
    await cached(await open("index.html"), site.files);
    assert.equal(await playedOffline({ open, site }, "index.html"), "old");
  },

  async "a player comes back at each stage of an upload"({ open, site }) {
    const [old, next] = [site.files, newer(site.files)];
    await cached(await open(""), old);
    const { "index.html": page, "avb.wasm": game } = next;
    const stages = {
      "the game before the page": { "avb.wasm": game },
      "half of the page": { "index.html": half(page) },
      "the page before the game": { "index.html": page },
      "half of the game": { "index.html": page, "avb.wasm": half(game) },
      "a game that is half overwritten": { "index.html": page, "avb.wasm": Buffer.concat([old["avb.wasm"].subarray(0, -SEAL_BYTES), game.subarray(-SEAL_BYTES)]) },
      "a page in the place of the game": { "index.html": page, "avb.wasm": page },
    };
    let player;
    for (const [stage, files] of Object.entries(stages)) {
      site.files = { ...old, ...files };
      assert.equal(await played((player = await open(""))), "old", stage);
    }
    await cached(player, old, ["avb.wasm", "icon.png"]);
    assert.equal(await playedOffline({ open, site }), "old");
    site.files = next;
    assert.equal(await played((player = await open(""))), "new");
    await cached(player, next);
    assert.equal(await playedOffline({ open, site }), "new");
  },

  async "a first visit finds the new page and the old game"({ open, site }) {
    const next = newer(site.files);
    site.files["index.html"] = next["index.html"];
    const player = await open("");
    assert.equal(await played(player), "old");
    await cached(player, site.files, ["avb.wasm", "icon.png"]);
    site.files = next;
    assert.equal(await played(await open("")), "new");
  },

  async "a first visit finds the old page and half of the new game"({ open, site }) {
    const { "avb.wasm": game } = newer(site.files);
    site.files["avb.wasm"] = half(game);
    const player = await open("");
    await player.reads("being updated");
    site.files["avb.wasm"] = game;
    assert.equal(await played(player), "new");
  },

  async "a player of version 0.1.0 moves on, with their saves"({ open, site }) {
    const [old, next] = [filesIn(path.join(__dirname, "../released")), site.files];
    site.files = { ...old, "icon.png": next["icon.png"] };
    let player = await open("");
    await player.reads("0.1.0 is cached");
    await until("its service worker", () => player.page.evaluate("navigator.serviceWorker.controller !== null"));
    const [name, save] = [path.basename(RELEASED_GAME), fs.readFileSync(RELEASED_GAME, "utf8")];
    await player.page.evaluate(([key, text]) => localStorage.setItem(key, text), [`avb/unfinished/${name}`, save]);

    site.files = { "index.html": next["index.html"], "offline.js": old["offline.js"] };
    await (await open("")).reads("0.1.0 is cached");
    site.files = next;
    await cached((player = await open("")), next);
    site.down = true;
    player = await open("");
    await player.press(/^Continue/);
    await player.press(END_TURN);
    await player.saved([...JSON.parse(save).commands, "end"]);
  },
};
