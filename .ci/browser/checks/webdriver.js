// What Firefox and WebKit do in the place of chromium.js.
"use strict";

const { LINK, playToTheEnd } = require("../game.js");
const { until } = require("../player.js");

module.exports = {
  async "a game by mouse, with a reload and a smaller window"({ open, terminal }) {
    const player = await open(LINK);
    const afterTurn = {
      3: () => player.page.reload().then(() => player.find(/^Turn 4/)),
      5: () => player.page.setViewportSize({ width: 844, height: 480 }),
    };
    await playToTheEnd(player, terminal, afterTurn, () => until("the finished save", async () => (await player.saves("finished"))[0]));
  },

  async "a seed is typed, and the game goes on from the title"({ open }) {
    let player = await open("");
    await player.press("New game");
    await player.press(/^Random/);
    await until("a real input to have the focus", () => player.page.evaluate("document.activeElement.tagName === 'INPUT'"));
    await player.page.keyboard.type("1304");
    await player.press("Start");
    await player.find(/^Turn 1/);
    await player.page.keyboard.type(" ");
    await until("the seed to be saved", async () => String(JSON.parse(await player.saved(["end"])).seed) === "1304");
    player = await open("");
    await player.press(/^Continue/);
    await player.find(/^Turn 2/);
  },
};
