// Plays the samples that src/sound/web.rs makes. Without Web Audio, the game is silent.
"use strict";

/** @typedef {[start: number, length: number, rate: number]} Clip 16-bit samples in the game's memory. */
/** @typedef {{source: AudioBufferSourceNode, gain: AudioParam}} Voice */

/** The seconds in which a fade goes two thirds of its way. */
const FADE = 0.15;

/** `undefined` until the first sound, and `null` if the browser has none. @type {AudioContext | null | undefined} */
let speakers;
/** @type {AudioBuffer[]} */
const effects = [];
/** @type {AudioBuffer | undefined} */
let theme;
/** @type {Voice | undefined} */
let music;
/** @type {Voice | undefined} */
let latest;

/** @param {Clip} clip */
function toBuffer([start, length, sampleRate]) {
  const [buffer, samples] = [new AudioBuffer({ length, sampleRate }), new Int16Array(wasm_memory.buffer, start, length)];
  const channel = buffer.getChannelData(0);
  for (let index = 0; index < length; index++) channel[index] = samples[index] / 0x8000;
  return buffer;
}

/** @type {(options: AudioBufferSourceOptions, volume: number) => Voice | undefined} */
function sound(options, volume) {
  if (!speakers) return;
  const [source, level] = [new AudioBufferSourceNode(speakers, options), new GainNode(speakers, { gain: volume })];
  source.connect(level).connect(speakers.destination);
  source.onended = () => level.disconnect();
  source.start();
  return { source, gain: level.gain };
}

/** A hidden page is silent, and a browser may start the sound only within the player's own event. */
async function followWithSound() {
  try {
    await (document.hidden ? speakers?.suspend() : speakers?.resume());
  } catch {
    // The device has gone, and the next key or touch asks for it again.
  }
}

/** What the game may call. It is told of what these throw, and plays on. */
const soundCalls = {
  hasSound() {
    if (speakers === undefined) {
      // It stays so if the next line throws.
      speakers = null;
      speakers = new AudioContext();
    }
    return speakers !== null;
  },
  /** @type {(index: number, clip: Clip) => void} */
  loadEffect: (index, clip) => void (effects[index] = toBuffer(clip)),
  /** @type {(index: number, volume: number) => void} */
  playEffect(index, volume) {
    // Effects that wait for a stopped device would all sound at once, so only the latest waits.
    if (speakers?.state !== "running") latest?.source.stop();
    latest = sound({ buffer: effects[index] }, volume);
  },
  /** @param {Clip} clip */
  loadMusic: (clip) => void (theme = toBuffer(clip)),
  /** Music that has faded to nothing starts again from its beginning. @param {number} volume */
  fadeMusic(volume) {
    const now = speakers?.currentTime ?? 0;
    music ??= sound({ buffer: theme, loop: true }, 0);
    music?.gain.setTargetAtTime(volume, now, FADE);
    if (volume > 0) return;
    music?.source.stop(now + 6 * FADE);
    music = undefined;
  },
};
