// Measures and draws, in the browser's own fonts, the text that the game's fonts lack.
"use strict";

/** The font size at which text is measured. */
const MEASURED_AT = 100;
const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d", { willReadFrequently: true }));

/** @type {(bold: boolean, size: number) => CanvasRenderingContext2D} */
const penFor = (bold, size) => Object.assign(pen, { font: `${bold ? "bold " : ""}${size}px Game, sans-serif` });

/** What the game may call. */
const letteringCalls = {
  /** @type {(start: number, length: number, bold: boolean) => void} */
  addFont(start, length, bold) {
    document.fonts.add(new FontFace("Game", wasm_memory.buffer.slice(start, start + length), { weight: bold ? "bold" : "normal" }));
  },
  /** As a share of the font size. @type {(text: string, bold: boolean) => number} */
  widthOf: (text, bold) => penFor(bold, MEASURED_AT).measureText(text).width / MEASURED_AT,
  /** The left, top, right and bottom of its ink, from its origin. @type {(text: string, bold: boolean, size: number) => number[]} */
  boundsOf(text, bold, size) {
    const ink = penFor(bold, size).measureText(text);
    return [-ink.actualBoundingBoxLeft, -ink.actualBoundingBoxAscent, ink.actualBoundingBoxRight, ink.actualBoundingBoxDescent];
  },
  /**
   * Draws in white, into premultiplied pixels in the game's memory. Says whether the text had colours of its own.
   * @type {(text: string, bold: boolean, size: number, thickening: number, origin: number[], into: number[]) => boolean}
   */
  drawText(text, bold, size, thickening, [x, y], [start, width, height]) {
    Object.assign(pen.canvas, { width, height });
    Object.assign(penFor(bold, size), { fillStyle: "#fff", strokeStyle: "#fff", lineJoin: "round", lineWidth: 2 * thickening });
    if (thickening) pen.strokeText(text, x, y);
    pen.fillText(text, x, y);
    const [drawn, pixels] = [pen.getImageData(0, 0, width, height).data, getArray(start, Uint8Array, 4 * width * height)];
    let isColored = false;
    for (let at = 0; at < drawn.length; at += 4) {
      const alpha = (pixels[at + 3] = drawn[at + 3]);
      for (let channel = at; channel < at + 3; channel++) {
        pixels[channel] = (drawn[channel] * alpha) / 255;
        // Some browsers add a little noise, against fingerprinting.
        isColored ||= alpha - pixels[channel] > 32;
      }
    }
    return isColored;
  },
};
