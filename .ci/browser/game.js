// The game that the checks play, in the browser and in the terminal program.
"use strict";

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { until } = require("./player.js");

const LINK = "#level=classic&seed=5";
const END_TURN = /^End( turn)?…?$/;

/** @typedef {{program: string, work: string}} Terminal The program, and a scratch folder. */

/** The last line of JSON that it prints. @type {(terminal: Terminal, words: string[], input?: string) => any} */
function avb({ program, work }, words, input) {
  const printed = execFileSync(program, words, { input, encoding: "utf8", env: { AVB_HOME: work } });
  return words.includes("--json") && JSON.parse(printed.trim().split("\n").at(-1));
}

/** The core's reply to the last of `commands`, in the game of LINK. */
const core = (terminal, commands) => avb(terminal, ["play", "--json", "--level", "classic", "--seed", "5"], commands.join("\n") + "\n");

/** Follows the core's hints to the end, and holds the save to the core's game. */
async function playToTheEnd(player, terminal, afterTurn, takeSave = download) {
  const commands = [];
  for (let turn = 1, reply; (reply = core(terminal, [...commands, "hint"])).state.outcome === null; turn++) {
    for (const command of reply.hint.filter((command) => command !== "end")) {
      await player.place(...command.split(" "));
      await player.saved((commands.push(command), commands));
    }
    await player.press(END_TURN);
    await player.saved((commands.push("end"), commands));
    await afterTurn[turn]?.();
  }
  await player.find("Review");
  const file = path.join(terminal.work, "save.json");
  fs.writeFileSync(file, await takeSave(player));
  avb(terminal, ["replay", "--verify", file]);
  const { state } = avb(terminal, ["replay", "--json", file]);
  assert.deepEqual([state.outcome, state], ["won", core(terminal, commands).state]);
}

async function download(player) {
  await until("the title", async () => (await player.tryToPress("Leave"), player.sees("Saved games")));
  await player.press("Saved games");
  return JSON.parse(await player.download("Download all")).saves[0];
}

module.exports = { END_TURN, LINK, playToTheEnd };
