// Plays a build in Chromium as people do. Usage: see ./run. ONLY=word runs the checks that have it.
"use strict";

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { gzipSync } = require("node:zlib");
const { DESKTOP, PHONE, Player, launch, serve, until } = require("./player.js");

const [folder, program] = process.argv.slice(2);
const work = fs.mkdtempSync(path.join(os.tmpdir(), "avb-browser-"));
const LINK = "#level=classic&seed=5";
const END_TURN = /^End( turn)?…?$/;

/** @type {(words: string[], input?: string) => string} */
const avb = (words, input) => execFileSync(program, words, { input, encoding: "utf8", env: { AVB_HOME: work } });
const lastLine = (json) => JSON.parse(json.trim().split("\n").at(-1));
/** The core's reply to the last of `commands`, in the game of LINK. @param {string[]} commands */
const core = (commands) => lastLine(avb(["play", "--json", "--level", "classic", "--seed", "5"], commands.join("\n") + "\n"));

/** Follows the core's hints to the end, and holds the downloaded save to the core's game. */
async function playToTheEnd(player, afterTurn) {
  const commands = [];
  for (let turn = 1, reply; (reply = core([...commands, "hint"])).state.outcome === null; turn++) {
    for (const command of reply.hint.filter((command) => command !== "end")) {
      await player.place(...command.split(" "));
      await player.saved((commands.push(command), commands));
    }
    await player.press(END_TURN);
    await player.saved((commands.push("end"), commands));
    await afterTurn[turn]?.();
  }
  await player.find("Review");
  await until("the title", async () => (await player.tryToPress("Leave"), player.sees("Saved games")));
  await player.press("Saved games");
  const file = path.join(work, "save.json");
  fs.writeFileSync(file, JSON.parse(await player.download("Download all")).saves[0]);
  avb(["replay", "--verify", file]);
  const { state } = lastLine(avb(["replay", "--json", file]));
  assert.deepEqual([state.outcome, state], ["won", core(commands).state]);
}

/** Each gets a fresh profile. `open` gives a tab at the end of an address. */
const checks = {
  async "a game by mouse, with a reload"({ open }) {
    const player = await open(LINK);
    await playToTheEnd(player, { 3: () => player.page.reload() });
  },

  async "a game by touch on a phone, which is turned"({ open }) {
    const player = await open(LINK);
    await playToTheEnd(player, { 4: () => player.page.setViewportSize({ width: 844, height: 390 }) });
  },

  async "links, sharing, two tabs and a file"({ open, site }) {
    const first = await open("#daily=2026-12-25");
    await first.find(END_TURN);
    await first.page.keyboard.press("Escape");
    await first.press("Share");
    await first.find(/link is copied/);
    assert.ok((await first.page.evaluate("navigator.clipboard.readText()")).endsWith(`${site.url}#daily=2026-12-25`));
    await first.page.goto(site.url + LINK);
    await first.press(END_TURN);
    await first.saved(["end"]);

    const second = await open(LINK);
    await second.place("harvester", "a1");
    await first.saved(["end", "harvester a1"]);
    await first.page.bringToFront();
    await first.press(END_TURN);
    const save = await second.saved(["end", "end"]);
    assert.equal((await first.saves()).length, 2, "each tab keeps its own game");
    await second.page.close();

    await first.page.evaluate(() => (localStorage.clear(), (location.hash = "level=<img src=x>")));
    await first.press(/link was not opened/);
    assert.equal(await first.page.locator("img").count(), 1);
    await first.press("Saved games");
    const [chooser] = await Promise.all([first.page.waitForEvent("filechooser"), first.press("Open a file")]);
    await chooser.setFiles({ name: "game.json", mimeType: "application/json", buffer: Buffer.from(save) });
    await first.find(/^Turn 3/);
  },

  async "storage that is full, a hidden tab, and the browser's shortcuts"({ open }) {
    const player = await open(`${LINK}&timer=3600`);
    await player.page.evaluate(() => {
      for (let size = 1 << 22, key = 0; size >= 1; key++) {
        try { localStorage[key] = "x".repeat(size); } catch { size >>= 1; }
      }
    });
    await player.press(END_TURN);
    await player.find(/storage is full|^(is )?full/);
    await player.find(/^Turn 2/);
    const isLeftAlone = (keys) => dispatchEvent(new KeyboardEvent("keydown", { ...keys, cancelable: true }));
    for (const keys of [{ key: "F5", code: "F5" }, { key: "ArrowLeft", altKey: true }, { key: "Tab", ctrlKey: true }]) {
      assert.ok(await player.page.evaluate(isLeftAlone, keys), keys.key);
    }
    // A headless tab is never really hidden.
    await player.page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    });
    await player.find("Paused");
  },

  async "a screen reader's controls, and the way out by Tab"({ open }) {
    const player = await open("");
    await player.press("Settings");
    await player.page.getByRole("log").getByText("Settings").waitFor({ state: "attached" });
    await player.activate("switch", "Sound");
    await player.page.getByRole("switch", { name: "Sound", checked: false }).waitFor();
    await player.activate("button", "More Text size");
    await player.find("125%");
    await player.page.getByRole("slider", { name: "Music" }).press("ArrowLeft");
    await player.find("50%");
    const stops = [];
    while (await player.page.evaluate("document.activeElement !== document.body")) {
      assert.ok(stops.push(await player.page.evaluate("document.activeElement.ariaLabel")) < 20, "Tab goes round and round");
      await player.page.keyboard.press("Tab");
    }
    assert.deepEqual(stops, ["Music", "Effects", "Text size", "Animation speed", "Reduced motion", "Full screen"]);
  },

  async "a screen reader is told of a turn, and Tab leaves a game"({ open }) {
    const player = await open(LINK);
    await player.activate("button", "End turn");
    await player.saved(["end"]);
    await player.page.getByRole("log").getByText("The hive launched 5 bees at e4.").waitFor({ state: "attached" });
    for (let presses = 0; await player.page.evaluate("document.activeElement !== document.body"); presses++) {
      assert.ok(presses < 20, "Tab goes round and round");
      await player.page.keyboard.press("Tab");
    }
  },

  async "a seed is tapped, typed and pasted on a phone"({ open }) {
    const player = await open("");
    const seed = player.page.getByRole("textbox", { name: "Seed" });
    await player.press("New game");
    await player.press(/^Random/);
    assert.ok(await seed.evaluate((input) => input === document.activeElement), "a real input has the focus");
    await player.page.keyboard.type("9x");
    await player.find(/^Type a whole/);
    await player.page.evaluate("navigator.clipboard.writeText('234')");
    for (const key of ["Control+a", "Control+v", "Home", "Delete", "1", "End", "ArrowLeft", "0"]) await player.page.keyboard.press(key);
    await player.press("Start");
    await player.press(END_TURN);
    assert.equal(String(JSON.parse(await player.saved(["end"])).seed), "1304");
  },

  async "a level's name by dead keys and an input method, and a typed number"({ open, context }) {
    const player = await open("");
    const { keyboard, mouse } = player.page;
    const system = await context.newCDPSession(player.page);
    /** What the system sends for a dead key and its letter, and for a word of an input method. */
    const compose = async (draft, text) => {
      await system.send("Input.imeSetComposition", { text: draft, selectionStart: draft.length, selectionEnd: draft.length });
      await system.send("Input.insertText", { text });
    };
    await player.press("Workshop");
    await player.press("Words");
    await player.page.getByRole("textbox", { name: "Name" }).click();
    await keyboard.press("Control+a");
    await keyboard.type("f");
    await compose("´", "é");
    await compose("^", "ê");
    const below = await player.find("Description");
    await mouse.move(below.x, below.y, { steps: 3 });
    await keyboard.type("te");
    await compose("¨", "ö");
    await compose("ari", "蟻");
    await player.find("féêteö蟻");
    await player.press("Rules");
    await player.page.getByRole("spinbutton", { name: "Timer, seconds" }).click();
    await keyboard.type("60");
    await keyboard.press("Enter");
    await keyboard.press("ArrowRight");
    const drafts = () => player.page.evaluate("Object.keys(localStorage).filter((key) => key.includes('/drafts/')).map((key) => localStorage[key]).join()");
    await until("the draft to be kept", async () => /féêteö蟻[^]*timer\W+61/.test(await drafts()));
  },

  async "a right click calls off a drag"({ open }) {
    const player = await open(LINK);
    const { mouse } = player.page;
    await player.press("<harvester>");
    const [from, to] = [await player.locate("a1"), await player.locate("a3")];
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(to.x, to.y, { steps: 4 });
    await player.words();
    await mouse.down({ button: "right" });
    await mouse.up({ button: "right" });
    await mouse.up();
    await player.press(END_TURN);
    await player.saved(["end"]);
  },

  async "storage that is refused, and no WebGL"({ open, context }) {
    await context.addInitScript(`Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } })`);
    const player = await open(LINK);
    await player.find(/keep nothing/);
    await player.press(END_TURN);
    await player.find(/^Turn 2/);
    await context.addInitScript("HTMLCanvasElement.prototype.getContext = () => null");
    await player.page.reload();
    await player.page.getByText("needs WebGL").waitFor();
  },

  async "offline, and then a new build"({ open, site }) {
    const player = await open("");
    const build = () => player.page.evaluate("document.body.dataset.build");
    const isCached = async (build) =>
      navigator.serviceWorker.controller && (await caches.match(`game.wasm?${build}`)) && (await caches.keys()).length === 1;
    const old = await build();
    await until("the build to be cached", () => player.page.evaluate(isCached, old));
    site.down = true;
    await player.page.goto(`${site.url}index.html?level=hard`);
    await player.find(END_TURN);
    Object.assign(site, { down: false, edit: (name, bytes) => (name === "index.html" ? String(bytes).replaceAll(old, "newer") : bytes) });
    await player.page.goto(site.url);
    assert.equal(await build(), "newer");
    await player.find("Campaign");
    await until("the new build to replace the old", () => player.page.evaluate(isCached, "newer"));
  },
};

async function main() {
  const size = fs.readdirSync(folder).reduce((sum, name) => sum + gzipSync(fs.readFileSync(path.join(folder, name))).length, 0);
  console.log(`browser: ${size} bytes gzipped`);
  const browser = await launch();
  for (const [name, check] of Object.entries(checks).filter(([name]) => name.includes(process.env.ONLY ?? ""))) {
    const [began, errors, site] = [Date.now(), [], await serve(folder)];
    const permissions = ["clipboard-read", "clipboard-write"];
    // Software GL draws slowly, so there are as few pixels and frames as will do.
    const device = name.includes("phone") ? PHONE : { ...DESKTOP, deviceScaleFactor: 0.5 };
    const context = await browser.newContext({ ...device, permissions, reducedMotion: "reduce" });
    await check({ context, site, open: (end) => Player.open(context, site.url + end, errors) }).finally(() => context.close());
    assert.deepEqual(errors, [], `errors in the console, in ${name}`);
    console.log(`browser: ${name} (${Math.round((Date.now() - began) / 1000)} s)`);
  }
  await browser.close();
  assert.ok(process.env.ONLY || size <= 3_000_000, "the download is over 3 MB");
}

main().finally(() => fs.rmSync(work, { recursive: true }));
