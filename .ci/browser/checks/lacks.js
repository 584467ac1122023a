// Browsers that lack something, and the sound of one that does not.
"use strict";

const { END_TURN, LINK } = require("../game.js");
const { until } = require("../player.js");

async function playTwoTurns(player) {
  await player.press(END_TURN);
  await player.saved(["end"]);
  await player.press(END_TURN);
  await player.find(/^Turn 3/);
}

/** A check that the game plays, with no error or dialog, in a browser that `cripple` has changed. */
const playsAfter = (cripple) => async ({ open, site }) => {
  site.before.push(cripple);
  await playTwoTurns(await open(LINK));
};

function hideExtensions() {
  const { getExtension } = WebGLRenderingContext.prototype;
  window.extensions ??= ["OES_vertex_array_object", "ANGLE_instanced_arrays"];
  WebGLRenderingContext.prototype.getExtension = function (name) {
    return window.extensions.includes(name) ? getExtension.call(this, name) : null;
  };
}

/** Notes each sound that starts, if it is not silence. */
function listenIn() {
  const { start } = AudioBufferSourceNode.prototype;
  window.heard = [];
  AudioBufferSourceNode.prototype.start = function () {
    if (this.buffer.getChannelData(0).some((sample) => sample > 0.01)) window.heard.push(this.loop ? "music" : "effect");
    start.call(this);
  };
}

module.exports = {
  "no optional WebGL extension": playsAfter(hideExtensions),

  async "no WebGL extension at all"({ open, site }) {
    site.before.push(hideExtensions, () => (window.extensions = []));
    await (await open("")).reads("needs WebGL with OES_vertex_array_object");
  },

  "no HTTPS, and so no cache, worker or digest": playsAfter(() => {
    delete window.caches;
    delete Navigator.prototype.serviceWorker;
    delete Crypto.prototype.subtle;
  }),

  "no Web Audio": playsAfter(() => Object.getOwnPropertyNames(window).forEach((name) => /Audio|Gain/.test(name) && delete window[name])),

  "Web Audio that cannot be opened": playsAfter(() => {
    window.AudioContext = function () {
      throw new DOMException("", "NotSupportedError");
    };
  }),

  "Web Audio that fails once it is open": playsAfter(() => {
    AudioContext.prototype.resume = () => Promise.reject(new DOMException("", "InvalidStateError"));
    AudioNode.prototype.connect = () => {
      throw new DOMException("", "InvalidStateError");
    };
  }),

  async "effects and music are played"({ open, site }) {
    site.before.push(listenIn);
    const player = await open(LINK);
    await playTwoTurns(player);
    await until("an effect and the music", () => player.page.evaluate("heard.includes('effect') && heard.includes('music')"));
  },
};
