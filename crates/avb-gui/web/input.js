// Hands the player's input to miniquad, and leaves the browser its own shortcuts.
"use strict";

/** The keys whose usual effect would scroll, go back, search or take the focus away. */
const GAME_KEYS = /^( |Arrow.*|Backspace|Tab|'|\/)$/;
/** miniquad's numbers for what a finger does. */
const PHASES = { pointerdown: 10, pointermove: 11, pointerup: 12, pointercancel: 13 };

/** Sound, a share sheet and a file dialog need the frame to run within the player's own event. */
function act() {
  touched = true;
  frame();
  audio_context?.resume();
}

/** @param {PointerEvent} event */
function point(event) {
  const [x, y] = [event.clientX * devicePixelRatio, event.clientY * devicePixelRatio];
  if (event.type === "pointerdown") canvas.setPointerCapture(event.pointerId);
  if (event.pointerType !== "mouse") wasm_exports.touch(PHASES[event.type], event.pointerId, x, y);
  else if (event.type === "pointermove") wasm_exports.mouse_move(x, y);
  else if (event.button === 0 || event.button === 2) {
    const send = event.type === "pointerdown" ? wasm_exports.mouse_down : wasm_exports.mouse_up;
    send(x, y, into_sapp_mousebutton(event.button));
  }
  event.type === "pointerup" ? act() : wake();
}

/** @param {KeyboardEvent} event */
function keyDown(event) {
  const chord = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  const letter = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
  const undo = chord && !event.altKey && (letter === "KeyZ" || (letter === "KeyY" && event.ctrlKey));
  if (/^F\d+$/.test(event.key) || (chord && !undo)) return;
  if (undo || GAME_KEYS.test(event.key)) event.preventDefault();
  const modifiers = (event.shiftKey ? SAPP_MODIFIER_SHIFT : 0) | (undo ? SAPP_MODIFIER_CTRL : 0);
  if (!undo && [...event.key].length === 1) wasm_exports.key_press(event.key.codePointAt(0));
  wasm_exports.key_down(into_sapp_keycode(undo ? letter : event.code), modifiers, event.repeat);
  // Escape does not count as the player's touch.
  event.key === "Escape" ? wake() : act();
}

function followFocus() {
  wasm_exports.focus(document.hasFocus() && !document.hidden);
  if (touched) document.hidden ? audio_context?.suspend() : audio_context?.resume();
  // A hidden page gets no frames, and may never get another: this one pauses and saves.
  frame();
}

function listen() {
  /** @type {(target: EventTarget, type: string, handle: (event: any) => unknown) => void} */
  const on = (target, type, handle) =>
    target.addEventListener(type, (event) => stopped || handle(event), { passive: false });
  Object.keys(PHASES).forEach((type) => on(canvas, type, point));
  on(window, "keydown", keyDown);
  on(window, "keyup", (event) => (wasm_exports.key_up(into_sapp_keycode(event.code), 0), wake()));
  on(canvas, "wheel", (event) => {
    if (!event.ctrlKey) wasm_exports.mouse_wheel(0, -event.deltaY);
    wake();
  });
  on(canvas, "contextmenu", (event) => event.preventDefault());
  on(window, "dragover", (event) => event.preventDefault());
  on(window, "drop", (event) => (event.preventDefault(), [...event.dataTransfer.files].forEach(openFile)));
  // A dialog that a frame opens takes the focus while that frame is still running.
  for (const type of ["focus", "blur", "visibilitychange"]) on(window, type, () => queueMicrotask(followFocus));
  on(window, "resize", wake);
  on(window, "hashchange", () => answer("link", location.hash));
  on(document, "fullscreenchange", () => ((leftFullScreen = fullScreen && !document.fullscreenElement), wake()));
  // A phone takes the graphics from a page that it has not shown for a while.
  on(canvas, "webglcontextlost", (event) => {
    event.preventDefault();
    giveUp("The browser has stopped the graphics. Reload the page to go on from your last move.");
  });
  canvas.addEventListener("webglcontextrestored", () => location.reload());
}
