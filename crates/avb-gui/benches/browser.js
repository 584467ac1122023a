// Measures a build for the browser, in Chromium with software GL.
// Usage: .ci/browser/run --script crates/avb-gui/benches/browser.js FOLDER
/* global cover, gl, lengths, frame: writable */
"use strict";

const { gzipSync } = require("node:zlib");
const { DESKTOP, PHONE, Player, launch, until } = require("../../../.ci/browser/player.js");
const { filesIn, serve } = require("../../../.ci/browser/site.js");

const folder = process.argv[2];

/** Notes when the first frame has been drawn, and how long each frame's work takes. */
function timeFrames() {
  const { instantiate } = WebAssembly;
  // By this call, the game's scripts have run.
  WebAssembly.instantiate = (...parts) => {
    const draw = frame;
    window.lengths = [];
    frame = () => {
      const began = performance.now();
      draw();
      lengths.push(performance.now() - began);
      if (!window.shown && cover.hidden) window.shown = (gl.finish(), performance.now());
    };
    return instantiate(...parts);
  };
}

/** @type {(player: Player, what: string, work: () => Promise<unknown>) => Promise<void>} */
async function longestFrame(player, what, work) {
  await player.page.evaluate("lengths.length = 0");
  await work();
  const lengths = await player.page.evaluate("lengths");
  console.log(`${what}: the longest of ${lengths.length} frames took ${Math.round(Math.max(...lengths))} ms`);
}

async function main() {
  const sizes = Object.values(filesIn(folder)).map((file) => gzipSync(file).length);
  console.log(`gzipped: ${sizes.reduce((sum, size) => sum + size)} bytes`);
  const [site, browser] = [await serve(folder), await launch()];
  const open = async (device, end) => {
    const context = await browser.newContext({ ...device, serviceWorkers: "block" });
    await context.addInitScript(timeFrames);
    return Player.open(context, site.url + end, []);
  };

  for (const [name, device] of [["1000 by 720", DESKTOP], ["a phone with 3 pixels to a point", { ...PHONE, deviceScaleFactor: 3 }]]) {
    const times = [];
    for (let run = 0; run < 5; run++) {
      const { page } = await open(device, "");
      times.push(Math.round(await until("the title", () => page.evaluate("window.shown"))));
      await page.context().close();
    }
    console.log(`the title at ${name}: ${times.sort((a, b) => a - b).join(", ")} ms`);
  }

  for (const level of process.argv.slice(3).concat("hard")) {
    const player = await open(DESKTOP, `#level=${level}&seed=1`);
    const [{ keyboard }, pause] = [player.page, (seconds) => player.page.waitForTimeout(1000 * seconds)];
    const confirm = async (key) => (await keyboard.press(key), await pause(0.5), player.tryToPress("Yes"));
    await player.find("End turn");
    // Sound and the first pictures are made before the count begins.
    await keyboard.press("Space").then(() => pause(6));
    await longestFrame(player, `${level}, a hint`, () => confirm("h").then(() => player.find(/^Accept/)));
    await longestFrame(player, `${level}, the bot`, () => confirm("b").then(() => pause(15)));
    await keyboard.press("b");
    await until("the ending", async () => (await player.sees("Review")) ?? keyboard.press("Space"));
    await until("the review", async () => (await player.tryToPress("Review"), await pause(0.5), player.sees("Back")));
    await longestFrame(player, `${level}, the review`, () => pause(10));
    await player.page.context().close();
  }
  await browser.close();
}

main();
