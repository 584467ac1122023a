// The browser's half of src/window/browser. `canvas`, `importObject` and the `wasm_` variables are
// those of miniquad's gl.js.
"use strict";

const [TEXTS, DATES] = ["avb/", "avb-modified/"];
const LARGEST_FILE = 64 << 20;
/** miniquad draws with these. It asks for others too, which the game never uses. */
const EXTENSIONS = ["OES_vertex_array_object", "ANGLE_instanced_arrays"];
const cover = /** @type {HTMLElement} */ (document.querySelector("#cover"));

/** What the game has yet to hear: a kind, a name and a text. @type {[string, string, string][]} */
const answers = [];
let [timer, request, touched, stopped, isInFrame] = [0, 0, false, false, false];
/** @type {Promise<unknown> | undefined} */
let persistence;
/** What the game has asked for, and whether the player or the browser has since undone it. */
let [fullScreen, leftFullScreen] = [false, false];
/** It is kept, since Safari drops an input that nothing holds. */
const chooser = Object.assign(document.createElement("input"), { type: "file" });
/** Set to a list, it follows the text and the sprites on the screen, for programs that drive the page. @type {unknown[] | null} */
var words = null;

/** @type {(kind: string, text: string, name?: string) => void} */
function answer(kind, text, name = "") {
  answers.push([kind, name, text]);
  wake();
}

/** @param {unknown} thrown */
const nameOf = (thrown) => (thrown instanceof Error ? thrown.name : "Error");

/** @param {string} folder */
function namesIn(folder) {
  const start = `${TEXTS}${folder}/`;
  return Object.keys(localStorage).flatMap((key) => (key.startsWith(start) ? key.slice(start.length) : []));
}

/** Once a visit, and only with progress to keep, since some browsers put the question to the player. */
function askToPersist() {
  persistence ??= Promise.resolve(navigator.storage?.persist?.())
    .catch(() => false)
    .then((granted) => granted || answer("at risk", ""));
}

/** Everything that the game may call. */
const host = {
  ...soundCalls,
  ...letteringCalls,
  clock: () => performance.now() / 1000,
  now: () => Date.now(),
  today: () => new Date().toISOString().slice(0, 10),
  seed: () => Math.floor(Math.random() * 1e9),
  density: () => devicePixelRatio,
  isTouchScreen: () => matchMedia("(pointer: coarse)").matches,
  wantsCalm: () => matchMedia("(prefers-reduced-motion: reduce)").matches,
  allowsSound: () => touched,
  answers: () => answers.splice(0),
  forgetLink: () => history.replaceState(null, "", location.pathname),
  /** @param {unknown[]} lines */
  words: (lines) => void (words = lines),
  describe,
  announce,
  letTabGo: () => void (isTabFree = true),

  /** @param {string} name */
  read(name) {
    const text = localStorage.getItem(TEXTS + name);
    if (text !== null && name !== "settings.json") askToPersist();
    return text;
  },
  /** @type {(name: string, text: string) => void} */
  write(name, text) {
    // The date goes first, so that an error always means that the old text is still there.
    if (name.includes("/")) localStorage.setItem(DATES + name, String(Date.now()));
    localStorage.setItem(TEXTS + name, text);
    if (name !== "settings.json") askToPersist();
  },
  /** @param {string} name */
  remove: (name) => [TEXTS, DATES].forEach((kind) => localStorage.removeItem(kind + name)),
  /** @param {string} folder */
  list: (folder) =>
    namesIn(folder)
      .filter((name) => !name.includes("/"))
      .map((name) => [`${folder}/${name}`, Number(localStorage.getItem(`${DATES}${folder}/${name}`)) || null]),
  /** @param {string} folder */
  folders: (folder) => [...new Set(namesIn(folder).flatMap((name) => name.split("/").slice(-2, -1)))],

  /** @type {(text: string, link: string) => void} */
  share: (text, link) => void share(text, location.origin + location.pathname + link),
  /** @type {(name: string, text: string) => void} */
  download(name, text) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    // A page is never told whether a download was allowed.
    answer("done", `Look for ${name} among your downloads.`);
  },
  choose() {
    Object.assign(chooser, { value: "", onchange: () => [...(chooser.files ?? [])].forEach(openFile) }).click();
  },
  /** @param {boolean} wanted */
  fullScreen(wanted) {
    if (leftFullScreen) return (fullScreen = leftFullScreen = false);
    if (wanted !== fullScreen) {
      const done = wanted ? document.documentElement.requestFullscreen?.() : document.exitFullscreen();
      (done ?? Promise.reject()).catch(() => {
        leftFullScreen = true;
        answer("failed", "this browser does not let a page fill the screen");
      });
    }
    return (fullScreen = wanted);
  },
  /** @param {number | null} milliseconds */
  endFrame(milliseconds) {
    cover.hidden = true;
    if (milliseconds !== null && milliseconds > 20) timer = setTimeout(wake, milliseconds - 16);
    else if (milliseconds !== null) wake();
    return words !== null;
  },
};

/** @type {(text: string, url: string) => Promise<void>} */
async function share(text, url) {
  try {
    return await navigator.share({ text, url });
  } catch (error) {
    if (nameOf(error) === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(`${text}\n${url}`);
    answer("done", "The link is copied. Paste it to a friend.");
  } catch {
    prompt("Copy this link, and send it to a friend:", url);
  }
}

/** @param {File} file */
async function openFile(file) {
  if (file.size > LARGEST_FILE) return answer("failed", "the file is too large: the limit is 64 MiB");
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return answer("failed", "the file cannot be read");
  try {
    answer("opened", new TextDecoder("utf-8", { fatal: true }).decode(bytes), file.name);
  } catch {
    // The game tells an archive by its first bytes.
    answer("not text", String.fromCharCode(...new Uint8Array(bytes.slice(0, 512))), file.name);
  }
}

function wake() {
  request ||= requestAnimationFrame(frame);
}

function frame() {
  clearTimeout(timer);
  cancelAnimationFrame(request);
  request = 0;
  if (stopped || !wasm_exports) return;
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * devicePixelRatio));
  try {
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
      wasm_exports.resize(width, height);
    }
    isInFrame = true;
    wasm_exports.frame();
    isInFrame = false;
  } catch (error) {
    giveUp("The game has stopped on an error. Reload the page to go on from your last move.");
    throw error;
  }
}

/** @param {string} message */
function giveUp(message) {
  stopped = true;
  cover.hidden = false;
  cover.getElementsByTagName("progress")[0].hidden = true;
  cover.getElementsByTagName("p")[0].textContent = message;
}

function connect() {
  let result = new Uint8Array();
  importObject.env.host_call = (start, length) => {
    const [name, ...values] = JSON.parse(new TextDecoder().decode(getArray(start, Uint8Array, length)));
    let outcome;
    try {
      outcome = { Ok: /** @type {Record<string, Function>} */ (host)[name](...values) ?? null };
    } catch (error) {
      outcome = { Err: nameOf(error) };
    }
    result = new TextEncoder().encode(JSON.stringify(outcome));
    return result.length;
  };
  importObject.env.host_result = (start) => getArray(start, Uint8Array, result.length).set(result);
  // miniquad's own listeners take the browser's shortcuts.
  importObject.env.run_animation_loop = listen;
  // miniquad raises an alert for what a player can do nothing about, such as an extension that is not used.
  window.alert = console.warn;
}

/** Called by loader.js. @param {WebAssembly.Module} game */
async function start(game) {
  const graphics = canvas.getContext("webgl", { alpha: false, antialias: false, depth: false });
  if (!graphics) return giveUp("This game needs WebGL, which this browser lacks or has switched off.");
  const lacking = EXTENSIONS.find((name) => !graphics.getExtension(name));
  if (lacking) return giveUp(`This game needs WebGL with ${lacking}, which this browser lacks.`);
  connect();
  wasm_exports = /** @type {typeof wasm_exports} */ ((await WebAssembly.instantiate(game, importObject)).exports);
  wasm_memory = wasm_exports.memory;
  if (location.search || location.hash) answer("link", location.search + location.hash);
  wasm_exports.main();
  frame();
}
