// Plays the game in a page of Playwright's, or of webdriver.js. It finds things by their words, and
// waits for what should happen, never for a length of time.
"use strict";

const fs = require("node:fs");
const path = require("node:path");
const { setTimeout: sleep } = require("node:timers/promises");
const { chromium } = require("playwright-core");

const PATIENCE = 1000 * Number(process.env.PATIENCE ?? 120);
const DESKTOP = { viewport: { width: 1000, height: 720 } };
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** @param {string[]} flags */
function launch(...flags) {
  const onPath = process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(fs.existsSync);
  return chromium.launch({ executablePath, args: ["--enable-unsafe-swiftshader", "--disable-quic", ...flags] });
}

/** @type {<T>(what: string | (() => string), test: () => Promise<T>) => Promise<T>} */
async function until(what, test) {
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await sleep(30)) {
    const result = await test();
    if (result) return result;
  }
  throw new Error(`gave up waiting for ${typeof what === "string" ? what : what()}`);
}

class Player {
  /** A new tab in `context`, which adds what goes wrong in it to `errors`. */
  static async open(context, url, errors) {
    const page = await context.newPage();
    page.setDefaultTimeout(PATIENCE);
    page.on("pageerror", (error) => errors.push(String(error)));
    page.on("console", (line) => line.type() === "error" && errors.push(line.text()));
    page.on("request", (it) => it.url().includes(new URL(url).origin) || errors.push(`fetched ${it.url()}`));
    page.on("dialog", (dialog) => (errors.push(`a dialog: ${dialog.message()}`), dialog.dismiss()));
    return Player.at(page, url);
  }

  static async at(page, url) {
    await page.goto(url);
    return Object.assign(new Player(), { page, finger: await page.evaluate("navigator.maxTouchPoints > 0") });
  }

  /** The lines of text and the `<sprites>` of a fresh frame, each with its middle. @returns {Promise<{text: string, x: number, y: number}[]>} */
  words() {
    const look = () => {
      window.words = [];
      try {
        window.frame?.();
      } catch (error) {
        // The page hears nothing of what is thrown in a driver's script.
        sessionStorage[`${error}\n${error.stack}`] = "";
      }
      return window.words.map(([text, [x, y]]) => ({ text, x: x / devicePixelRatio, y: y / devicePixelRatio }));
    };
    // The page may be between two loads.
    return this.page.evaluate(look).catch(() => []);
  }

  /** Waits until `pick` gives something from the words. @type {<T>(what: string, pick: (lines: {text: string, x: number, y: number}[]) => T) => Promise<T>} */
  shows(what, pick) {
    let seen = [];
    const among = () => `${what} among ${JSON.stringify(seen.map((line) => line.text))}`;
    return until(among, async () => pick((seen = await this.words()))).catch(async (error) => {
      // A game that has stopped draws no words, and only the page says why.
      throw Object.assign(error, { page: await this.page.evaluate("[document.body.innerText, ...Object.keys(sessionStorage)]").catch(String) });
    });
  }

  /** Waits for a line that is `wanted`, or matches it. Of several, it is the one on top. @param {string | RegExp} wanted */
  find(wanted) {
    return this.shows(String(wanted), (lines) => lines.findLast(({ text }) => (wanted.test ? wanted.test(text) : text === wanted)));
  }

  /** Waits for the page itself to say `words`, outside the game. @param {string} words */
  reads(words) {
    return until(`the page to say ${words}`, async () => (await this.page.evaluate("document.body.innerText").catch(() => "")).includes(words));
  }

  /** A tap or a click. @param {{x: number, y: number}} at */
  async hit({ x, y }) {
    // Two hits in one place with no frames between them would be a double click.
    if (this.last && Math.hypot(this.last.x - x, this.last.y - y) < 30) {
      for (let frames = 0; frames < 8; frames++) await sleep(50).then(() => this.words());
    }
    this.last = { x, y };
    await (this.finger ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** @param {string | RegExp} label */
  async press(label) {
    await this.hit(await this.find(label));
  }

  /** @param {string} label */
  async sees(label) {
    return (await this.words()).findLast(({ text }) => text === label);
  }

  /** @param {string} label */
  async tryToPress(label) {
    const button = await this.sees(label);
    if (button) await this.hit(button);
  }

  /** Uses a control as a screen reader does, with no pointer. @type {(role: string, name: string) => Promise<void>} */
  async activate(role, name) {
    const control = this.page.getByRole(role, { name, exact: true });
    await control.waitFor({ state: "attached" });
    await until("the last click to be over", () => this.page.evaluate("!wasPointing()"));
    await control.dispatchEvent("click");
  }

  /** Picks a card, and then a place. A finger's first touch only shows. */
  async place(ant, place) {
    await this.press(`<${ant}>`);
    const at = await this.locate(place);
    await this.hit(at);
    if (this.finger) await this.page.touchscreen.tap(at.x, at.y);
  }

  /** Finds a place by its letter and its queen. */
  async locate([letter, number]) {
    const isQueen = ({ text }) => /^<(dead-)?queen/.test(text);
    const isPlain = (lines) => lines.filter(isQueen).length === 5 && lines;
    const lines = await this.shows("five queens", isPlain);
    const [column, first, second] = [letter, "a", "b"].map((letter) => lines.find(({ text }) => text === letter));
    // The board is turned on an upright phone.
    const [along, across] = Math.abs(first.x - second.x) > 4 ? "xy" : "yx";
    const rows = lines.filter(isQueen).map((queen) => queen[across]).sort((a, b) => a - b);
    return { [along]: column[along], [across]: rows[number - 1] };
  }

  /** Presses `label`, and gives the text of the file that comes. @param {string} label */
  async download(label) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(label)]);
    return fs.readFileSync(await file.path(), "utf8");
  }

  /** The saves in `folder`, or in both. @returns {Promise<string[]>} */
  saves(folder = "(un)?finished") {
    const read = (pattern) => Object.keys(localStorage).filter((key) => key.match(pattern)).map((key) => localStorage[key]);
    return this.page.evaluate(read, `^avb/${folder}/`);
  }

  /** Waits for a save that holds just these commands. @param {string[]} commands */
  saved(commands) {
    const holds = (save) => String(JSON.parse(save).commands) === String(commands);
    return until(`a save of ${commands}`, async () => (await this.saves()).find(holds));
  }
}

module.exports = { DESKTOP, PHONE, Player, launch, until };
