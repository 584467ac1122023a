// A web host on loopback, whose files a check may change while it runs.
"use strict";

const fs = require("node:fs");
const http = require("node:http");
const path = require("node:path");

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png" };
const PATH = "/some/path/";

/** The files of the game. A release also has a folder of notices, which no page loads. @param {string} folder */
function filesIn(folder) {
  const files = fs.readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  return Object.fromEntries(files.map(({ name }) => [name, fs.readFileSync(path.join(folder, name))]));
}

/** @type {(answer: http.RequestListener) => Promise<http.Server>} */
async function listen(answer) {
  const server = http.createServer(answer);
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening).unref());
  return server;
}

/** Serves a copy of `folder` below the root. Each site has its own port, and so its own storage. @param {string} folder */
async function serve(folder) {
  const site = {
    files: filesIn(folder),
    /** Whether it drops every request. */
    down: false,
    /** The file that is served for the folder itself. */
    index: "index.html",
    /** Functions that run in a page before its own scripts. */
    before: [],
    /** The names that have been asked for. */
    asked: [],
  };
  const server = await listen((request, response) => {
    const name = new URL(request.url, site.url).pathname.replace(PATH, "") || site.index;
    site.asked.push(name);
    if (site.down) return request.destroy();
    if (!Object.hasOwn(site.files, name)) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": TYPES[path.extname(name)] ?? "application/octet-stream" });
    const scripts = site.before.map((script) => `<script>(${script})()</script>`).join("");
    response.end(name === "index.html" ? String(site.files[name]).replace("<head>", (head) => head + scripts) : site.files[name]);
  });
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}${PATH}` });
}

module.exports = { filesIn, listen, serve };
