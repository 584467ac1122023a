// Hands the player's input to miniquad, and leaves the browser its own shortcuts.
"use strict";

/** The keys whose usual effect would scroll, go back, search or take the focus away. */
const GAME_KEYS = /^( |Arrow.*|Backspace|Tab|Enter|'|\/)$/;
/** miniquad's numbers for what a finger does. @type {Record<string, number>} */
const PHASES = { pointerdown: 10, pointermove: 11, pointerup: 12, pointercancel: 13 };
/** The bits of the left and the right button in `buttons`, by their numbers. @type {Record<number, number>} */
const BUTTONS = { 0: 1, 2: 2 };
/** The keys that the game gets even from a field. */
const LEAVES_FIELD = /^(Tab|Enter|Escape|ArrowUp|ArrowDown)$/;
/** The `keyCode` of a key that an input method has taken. */
const COMPOSING = 229;
/** The most milliseconds from a pointer's lifting to its click. */
const CLICK_DELAY = 500;

let [liftedAt, hasGamePointer, isTabFree] = [-Infinity, false, false];

/** Sound, a share sheet and a file dialog need the frame to run within the player's own event. */
function act() {
  touched = true;
  frame();
  followWithSound();
}

/** Whether a click that has just come was a pointer's. */
const wasPointing = () => performance.now() - liftedAt < CLICK_DELAY;

/** A finger may be about to scroll, so a field gets it only once that is typed in. @param {PointerEvent} event */
const isForField = ({ target, pointerType }) => isField(target) && (pointerType === "mouse" || target === document.activeElement);

/** @param {PointerEvent} event */
function point(event) {
  hasGamePointer = !isForField(event);
  if (!hasGamePointer) return;
  const [x, y] = [event.clientX * devicePixelRatio, event.clientY * devicePixelRatio];
  if (event.type === "pointerdown") canvas.setPointerCapture(event.pointerId);
  if (event.pointerType !== "mouse") wasm_exports.touch(PHASES[event.type], event.pointerId, x, y);
  else if (event.button in BUTTONS) {
    // A button that changes while another is held comes as a move.
    const send = event.buttons & BUTTONS[event.button] ? wasm_exports.mouse_down : wasm_exports.mouse_up;
    send(x, y, into_sapp_mousebutton(event.button));
  } else if (event.type === "pointermove") wasm_exports.mouse_move(x, y);
  if (event.type !== "pointerup") return wake();
  act();
  liftedAt = performance.now();
}

/** Whether a field has its own use for a key. Left and Right step a number until it is typed in. @param {KeyboardEvent} event */
function isTyping({ target, key, isComposing, keyCode }) {
  if (!isField(target)) return false;
  const steps = target.classList.contains("untouched") && /^Arrow/.test(key);
  return isComposing || keyCode === COMPOSING || !(steps || LEAVES_FIELD.test(key));
}

/** @param {KeyboardEvent} event */
function keyDown(event) {
  const chord = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  const letter = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
  const undo = chord && !event.altKey && (letter === "KeyZ" || (letter === "KeyY" && event.ctrlKey));
  if (/^F\d+$/.test(event.key) || (!undo && (chord || isTyping(event)))) return;
  // Only a screen reader puts the focus on a control that Tab passes by.
  if (isControl(event.target) && !event.target.widget.focusable && /^( |Enter)$/.test(event.key)) {
    return event.preventDefault(), use(event.target, "pressed");
  }
  const modifiers = (event.shiftKey ? SAPP_MODIFIER_SHIFT : 0) | (undo ? SAPP_MODIFIER_CTRL : 0);
  const types = !undo && [...event.key].length === 1;
  if (types) wasm_exports.key_press(event.key.codePointAt(0) ?? 0);
  // A phone's keyboard gives its Enter no code.
  wasm_exports.key_down(into_sapp_keycode(undo ? letter : event.code || event.key), modifiers, event.repeat);
  isTabFree = false;
  // Escape does not count as the player's touch.
  event.key === "Escape" ? wake() : act();
  if (event.key === "Enter" && isField(document.activeElement)) finishTyping(document.activeElement);
  // The game may have put this very letter in a field, and given that the focus.
  const isTaken = undo || GAME_KEYS.test(event.key) || (types && isField(document.activeElement));
  if (isTaken && !isTabFree) event.preventDefault();
}

function followFocus() {
  // Firefox may cut a frame off to leave the page, and the game cannot go on from there.
  if (isInFrame) {
    addEventListener("pageshow", () => location.reload());
    return giveUp("The browser has stopped the game. Reload the page to go on from your last move.");
  }
  wasm_exports.focus(document.hasFocus() && !document.hidden);
  followWithSound();
  // A hidden page gets no frames, and may never get another: this one pauses and saves.
  frame();
}

/**
 * Listens for as long as the game runs.
 * @typedef {WindowEventMap & DocumentEventMap & {webglcontextlost: Event}} Events
 * @type {<Type extends keyof Events>(target: EventTarget, type: Type, handle: (event: Events[Type]) => unknown) => void}
 */
function on(target, type, handle) {
  target.addEventListener(type, (event) => stopped || handle(/** @type {Events[typeof type]} */ (event)), { passive: false });
}

function listen() {
  for (const type of Object.keys(PHASES)) on(window, /** @type {"pointerdown"} */ (type), point);
  // The game says where the focus goes, but for a click in a field.
  on(window, "mousedown", (event) => {
    if (hasGamePointer) event.preventDefault();
    window.focus();
  });
  listenToControls();
  on(window, "keydown", keyDown);
  on(window, "keyup", (event) => (wasm_exports.key_up(into_sapp_keycode(event.code), 0), wake()));
  on(window, "wheel", (event) => {
    if (!event.ctrlKey) wasm_exports.mouse_wheel(0, -event.deltaY);
    wake();
  });
  on(window, "contextmenu", (event) => isField(event.target) || event.preventDefault());
  on(window, "dragover", (event) => event.preventDefault());
  on(window, "drop", (event) => (event.preventDefault(), [...(event.dataTransfer?.files ?? [])].forEach(openFile)));
  // A dialog that a frame opens takes the focus while that frame is still running.
  for (const type of /** @type {const} */ (["focus", "blur", "visibilitychange"])) on(window, type, () => queueMicrotask(() => stopped || followFocus()));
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
