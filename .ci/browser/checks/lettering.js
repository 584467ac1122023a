// Names in scripts that the game's fonts lack are held to the browser's own drawing of them.
/* global frame */
"use strict";

const assert = require("node:assert/strict");
const { deflateRawSync } = require("node:zlib");
const { until } = require("../player.js");

/** Each with a font that has it, and as many other letters, which would give the same boxes. */
const NAMES = [
  { name: "蟻の巣を守れ", font: "Noto Sans CJK JP", other: "へ小川で一人" },
  { name: "개미왕국", font: "Noto Sans CJK KR", other: "으스그느" },
  // The other is the same letters, kept from joining.
  { name: "क्षत्रियचींटी", font: "Lohit Devanagari", other: "क्\u200cषत्\u200cरियचींटी" },
  { name: "🐝🍓👩🏽‍🌾", font: "Noto Color Emoji", other: "🌲🐜👨🏿‍🚀" },
];

/**
 * Runs in the page. How like `text` the game's picture is around `x` and `y`, from 0 to 1: the best
 * correlation at any size, weight and shade.
 */
function likeness({ x, y, text, font }) {
  const [width, height] = [240, 48];
  const pen = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  frame();
  pen.drawImage(document.querySelector("canvas"), width / 2 - Math.round(x), height / 2 - Math.round(y));
  const shown = pen.getImageData(0, 0, width, height).data;
  let best = 0;
  for (let size = 12; size <= 32; size += 0.25) {
    for (const [weight, ink, ground] of ["normal", "bold"].flatMap((weight) => [[weight, "#fff", "#000"], [weight, "#000", "#fff"]])) {
      Object.assign(pen, { font: `${weight} ${size}px "${font}", sans-serif`, textAlign: "center", fillStyle: ground }).fillRect(0, 0, width, height);
      Object.assign(pen, { fillStyle: ink }).fillText(text, width / 2 + x - Math.round(x), Math.round(y + 0.35 * size) - Math.round(y) + height / 2);
      const [drawn, across] = [pen.getImageData(0, 0, width, height).data, Math.min(pen.measureText(text).width, width) / 2];
      let [count, a, b, aa, bb, ab] = [0, 0, 0, 0, 0, 0];
      for (let row = Math.round(height / 2 - size / 2); row < height / 2 + size / 2; row++) {
        for (let at = 4 * (row * width + Math.ceil(width / 2 - across)); at < 4 * (row * width + width / 2 + across); at += 4) {
          const [p, q] = [shown[at + 1], drawn[at + 1]];
          [count, a, b, aa, bb, ab] = [count + 1, a + p, b + q, aa + p * p, bb + q * q, ab + p * q];
        }
      }
      best = Math.max(best, (count * ab - a * b) / Math.sqrt((count * aa - a * a) * (count * bb - b * b)) || 0);
    }
  }
  return best;
}

async function shows(player, { name, font, other }) {
  const like = async (text) => player.page.evaluate(likeness, { ...(await player.find(name)), text, font });
  let own;
  await until(() => `${name} to be drawn, and its likeness is ${own}`, async () => (own = await like(name)) > 0.7);
  assert.ok((await like(other)) < 0.6, `${name} looks like ${other}`);
}

module.exports = {
  async "a level's name is drawn in Japanese, Korean, Hindi and emoji"({ open }) {
    for (const sample of NAMES) {
      const player = await open(`#custom=${deflateRawSync(`name = "${sample.name}"`).toString("base64url")}&seed=1`);
      await shows(player, sample);
    }
  },

  async "those names are drawn in a text field"({ open }) {
    const player = await open("");
    await player.press("Workshop");
    await player.press("Words");
    await player.find("Description");
    const type = (value) => {
      const field = document.querySelector("textarea[aria-label=Name]");
      field.focus();
      Object.assign(field, { value }).dispatchEvent(new Event("input", { bubbles: true }));
      // The game draws a field that has no focus.
      document.querySelector("textarea[aria-label=Description]").focus();
    };
    for (const sample of NAMES) {
      await player.page.evaluate(type, sample.name);
      await shows(player, sample);
    }
  },
};
