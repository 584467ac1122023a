// Starts Firefox or WebKit over WebDriver, behind as much of Playwright's `Page` as a Player needs.
"use strict";

const { spawn } = require("node:child_process");
const fs = require("node:fs");
const { WebDriver, Capabilities } = require("selenium-webdriver");
const { Executor, HttpClient } = require("selenium-webdriver/http");
const { findFreePort } = require("selenium-webdriver/net/portprober");
const { until } = require("./player.js");
const { listen } = require("./site.js");

/** Firefox's own traffic: updates, telemetry, safe browsing, captive portals and the like. */
const SWITCHED_OFF = `
  app.update.auto app.normandy.enabled app.shield.optoutstudies.enabled browser.search.update
  extensions.update.enabled extensions.systemAddon.update.enabled extensions.getAddons.cache.enabled
  extensions.blocklist.enabled media.gmp-manager.updateEnabled browser.region.update.enabled
  datareporting.healthreport.uploadEnabled datareporting.policy.dataSubmissionEnabled
  datareporting.usage.uploadEnabled toolkit.telemetry.enabled toolkit.telemetry.unified
  browser.safebrowsing.malware.enabled browser.safebrowsing.phishing.enabled
  browser.safebrowsing.downloads.enabled browser.safebrowsing.blockedURIs.enabled
  browser.safebrowsing.update.enabled network.captive-portal-service.enabled
  network.connectivity-service.enabled dom.push.connection.enabled browser.newtabpage.enabled
  network.proxy.failover_direct network.proxy.allow_bypass`;

async function firefox() {
  // Whatever a later Firefox adds to that list ends at this proxy. Loopback does not use it.
  const refuser = await listen((request) => request.destroy());
  const address = `127.0.0.1:${refuser.address().port}`;
  const prefs = {
    ...Object.fromEntries(SWITCHED_OFF.trim().split(/\s+/).map((name) => [name, false])),
    "browser.region.network.url": "",
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "network.trr.mode": 5,
    "webgl.force-enabled": true,
  };
  return { proxy: { proxyType: "manual", httpProxy: address, sslProxy: address }, "moz:firefoxOptions": { prefs } };
}

const BROWSERS = {
  // Only with this variable does Firefox heed services.settings.server.
  firefox: { driver: ["geckodriver", "--websocket-port=0"], capabilities: firefox, variables: { MOZ_DISABLE_NONLOCAL_CONNECTIONS: "1" } },
  // WebKit 2.50 signals the page's thread after each function that it compiles. Its WebAssembly on x86-64 lifts the
  // stack pointer for a moment after each call, and a signal just then overwrites the caller's locals. With this
  // variable the page waits for the compiler, and no signal lands in its code.
  webkit: { driver: ["WebKitWebDriver"], capabilities: () => ({}), variables: { JSC_useConcurrentJIT: "false" } },
};

/** @param {WebDriver} driver */
function pageOf(driver) {
  return {
    goto: (url) => driver.get(url),
    reload: () => driver.navigate().refresh(),
    evaluate: (script, value) => driver.executeScript(script.call ? `return (${script})(...arguments)` : `return ${script}`, value ?? null),
    mouse: { click: (x, y) => driver.actions().move({ x: Math.round(x), y: Math.round(y), duration: 0 }).press().release().perform() },
    keyboard: { type: (text) => driver.actions().sendKeys(text).perform() },
    screenshot: async ({ path }) => fs.writeFileSync(path, await driver.takeScreenshot(), "base64"),
    async setViewportSize({ width, height }) {
      const [across, down] = await driver.executeScript("return [outerWidth - innerWidth, outerHeight - innerHeight]");
      await driver.manage().window().setRect({ width: width + across, height: height + down });
    },
  };
}

/** Does `work` with a page of the browser, whose own files go in `home`. @param {keyof BROWSERS} name */
async function withPage(name, home, work) {
  const { driver: [program, ...flags], capabilities, variables } = BROWSERS[name];
  const [port, wanted] = [await findFreePort("127.0.0.1"), new Capabilities(await capabilities())];
  const url = `http://127.0.0.1:${port}`;
  const env = { ...process.env, HOME: home, ...variables };
  const server = spawn(program, [`--port=${port}`, ...flags], { env, stdio: "ignore" });
  try {
    await until(`${program} to start`, () => fetch(`${url}/status`).catch(() => false));
    const driver = WebDriver.createSession(new Executor(new HttpClient(url)), wanted);
    await driver.getSession();
    await work(pageOf(driver)).finally(() => driver.quit());
  } finally {
    server.kill();
  }
}

module.exports = { withPage };
