// Plays a build as people do, in each browser. Usage: see ./run.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { gzipSync } = require("node:zlib");
const { DESKTOP, PHONE, Player, launch } = require("./player.js");
const { filesIn, serve } = require("./site.js");
const { withPage } = require("./webdriver.js");

const [folder, program] = process.argv.slice(2);
const terminal = { program, work: fs.mkdtempSync(path.join(os.tmpdir(), "avb-browser-")) };
const HOSTS = require("./checks/hosts.js");
const EVERYWHERE = { ...require("./checks/lacks.js"), ...require("./checks/lettering.js"), ...HOSTS };
/** What Chromium logs about a file that a host does not serve, or has the wrong way. */
const BAD_HOST = /^Failed to load resource|integrity|^Manifest fetch/;

/** `run` gives each check a browser that knows nothing of its site, and returns what went wrong there. */
async function runAll(browser, checks, run) {
  for (const [name, check] of Object.entries({ ...checks, ...EVERYWHERE })) {
    if (!name.includes(process.env.ONLY ?? "")) continue;
    const [began, site] = [Date.now(), await serve(folder)];
    try {
      const errors = await run(name, site, (tools) => check({ site, terminal, ...tools }));
      assert.deepEqual(errors.filter((error) => !(name in HOSTS && BAD_HOST.test(error))), []);
    } catch (cause) {
      throw new Error(`${browser}: ${name}`, { cause });
    }
    console.log(`${browser}: ${name} (${Math.round((Date.now() - began) / 1000)} s)`);
  }
}

async function inChromium() {
  const browser = await launch();
  await runAll("chromium", require("./checks/chromium.js"), async (name, site, check) => {
    const [errors, permissions] = [[], ["clipboard-read", "clipboard-write"]];
    // Software GL draws slowly, so there are as few pixels and frames as will do.
    const device = name.includes("phone") ? PHONE : { ...DESKTOP, deviceScaleFactor: name.includes("drawn") ? 1 : 0.5 };
    const context = await browser.newContext({ ...device, permissions, reducedMotion: "reduce" });
    const open = async (end) => {
      if (name in EVERYWHERE) await context.pages()[0]?.close();
      return Player.open(context, site.url + end, errors);
    };
    await check({ context, open }).finally(() => context.close());
    return errors;
  }).finally(() => browser.close());
}

/** Runs in the page, since plain WebDriver cannot read the console. */
function watch() {
  const note = (error) => (sessionStorage[error] = "");
  addEventListener("error", (event) => note(`${event.message}\n${event.error?.stack}`));
  addEventListener("unhandledrejection", (event) => note(event.reason));
  // A panic is told to console.log.
  console.log = console.error = window.alert = note;
  // Fewer frames are drawn with reduced motion, which no driver can switch on.
  const match = matchMedia.bind(window);
  window.matchMedia = (query) => match(query.includes("reduced-motion") ? "all" : query);
}

function byWebDriver(browser) {
  return withPage(browser, terminal.work, (page) =>
    runAll(browser, require("./checks/webdriver.js"), async (_, site, check) => {
      site.before.push(watch);
      await page.setViewportSize(DESKTOP.viewport);
      await check({ open: (end) => page.goto("about:blank").then(() => Player.at(page, site.url + end)) });
      return page.evaluate("Object.keys(sessionStorage)");
    }),
  );
}

async function main() {
  const size = Object.values(filesIn(folder)).reduce((sum, file) => sum + gzipSync(file).length, 0);
  console.log(`browser: ${size} bytes gzipped`);
  assert.ok(process.env.ONLY || size <= 3_000_000, "the download is over 3 MB");
  for (const browser of (process.env.BROWSERS ?? "chromium firefox webkit").split(" ")) {
    await (browser === "chromium" ? inChromium() : byWebDriver(browser));
  }
}

main().finally(() => fs.rmSync(terminal.work, { recursive: true, maxRetries: 5 }));
