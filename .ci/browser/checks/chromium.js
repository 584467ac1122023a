// The checks that need Playwright's fingers, clipboard, downloads, tabs and accessibility tree.
"use strict";

const assert = require("node:assert/strict");
const { END_TURN, LINK, playToTheEnd } = require("../game.js");
const { until } = require("../player.js");

module.exports = {
  async "a game by mouse, with a reload"({ open, terminal }) {
    const player = await open(LINK);
    await playToTheEnd(player, terminal, { 3: () => player.page.reload() });
  },

  async "a game by touch on a phone, which is turned"({ open, terminal }) {
    const player = await open(LINK);
    await playToTheEnd(player, terminal, { 4: () => player.page.setViewportSize({ width: 844, height: 390 }) });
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
};
