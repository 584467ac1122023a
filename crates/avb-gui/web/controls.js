// Gives each widget of the game an element that lies over its picture, so that screen readers can
// read and use it, and so that a real input is what the player types in.
"use strict";

/**
 * @typedef {{id: string, role: string, name: string, value: string, about: string, on: ?boolean,
 *   enabled: boolean, focusable: boolean, place: number[]}} Widget
 * @typedef {HTMLElement & {widget: Widget}} Control
 * @typedef {Control & (HTMLInputElement | HTMLTextAreaElement)} Field
 */

/** @type {Record<string, string>} */
const FIELDS = { field: "textarea", digits: "input", number: "input" };
/** How many of the latest announcements stay to be read again. */
const SAID_KEPT = 20;
const [layer, voice] = ["#controls", "#voice"].map((name) => /** @type {HTMLElement} */ (document.querySelector(name)));
/** @type {Map<string | null, Control>} */
let elements = new Map();
/** The element that the game wants the browser's focus on. @type {HTMLElement} */
let wanted = canvas;
/** The page's latest heading. */
let heading = "";
let [isComposing, isDescribing] = [false, false];

/** @param {EventTarget | null} target @returns {target is Control} */
const isControl = (target) => target !== null && "widget" in target;
/** @param {EventTarget | null} target @returns {target is Field} */
const isField = (target) => isControl(target) && target.widget.role in FIELDS;

/** Tells the game at once, so that it hears of this before any later key. @type {(element: Control, kind: string, text?: string) => void} */
function use(element, kind, text = "") {
  answers.push([kind, element.widget.id, text]);
  act();
}

/** @param {Widget} widget */
function create(widget) {
  const { role } = widget;
  const element = Object.assign(document.createElement(FIELDS[role] ?? "div"), { widget });
  if (role in FIELDS) {
    Object.assign(element, { autocomplete: "off", enterKeyHint: "done", spellcheck: false });
    if (role !== "field") element.inputMode = "numeric";
  }
  if (role === "heading") element.ariaLevel = "1";
  if (role === "number") element.setAttribute("role", "spinbutton");
  else if (role !== "text" && !(role in FIELDS)) element.setAttribute("role", role);
  return element;
}

/** @type {(element: Control, widget: Widget) => void} */
function update(element, widget) {
  const { role, name, value, about, on, enabled, focusable, place } = widget;
  /** @type {(attribute: string, to: string | number | boolean | null) => void} */
  const set = (attribute, to) => (to === null ? element.removeAttribute(attribute) : element.setAttribute(attribute, String(to)));
  if (role === "text" || role === "heading") {
    if (element.textContent !== name) element.textContent = name;
  } else {
    set("aria-label", name);
    set("aria-description", about || null);
    set(role === "switch" ? "aria-checked" : "aria-pressed", on);
    set("aria-disabled", enabled ? null : true);
    set("tabindex", role === "img" ? null : focusable ? 0 : -1);
  }
  if (role === "slider" || role === "spinbutton") set("aria-valuetext", value);
  if (role === "slider") set("aria-valuenow", parseInt(value));
  if (isField(element) && element.value !== value && !isComposing && !answers.length) {
    element.value = value;
    if (role === "number" && element === document.activeElement) select(element);
  }
  const [left, top, width, height, fontSize] = place.map((length) => `${length}px`);
  Object.assign(element.style, { left, top, width, height }, role in FIELDS && { fontSize });
  element.widget = widget;
}

/** Until a number is typed in, the game's own reading of it shows through. @param {Field} number */
function select(number) {
  number.select();
  number.classList.add("untouched");
}

/** Puts a phone's keyboard away, or else lets the arrows step a number again. @param {Field} field */
function finishTyping(field) {
  if (host.isTouchScreen()) canvas.focus();
  else if (field.widget.role === "number") select(field);
}

/** @type {(widgets: Widget[], focused: ?string, isTyping: boolean) => void} */
function describe(widgets, focused, isTyping) {
  const hadFocus = document.activeElement;
  /** @param {Widget} widget */
  const kept = ({ id, role }) => (elements.get(id)?.widget.role === role ? elements.get(id) : null);
  const next = new Map(widgets.map((widget) => [widget.id, kept(widget) ?? create(widget)]));
  isDescribing = true;
  elements.forEach((element) => next.get(element.widget.id) === element || element.remove());
  elements = next;
  widgets.forEach((widget, index) => {
    const element = /** @type {Control} */ (elements.get(widget.id));
    update(element, widget);
    if (layer.children[index] !== element) layer.insertBefore(element, layer.children[index] ?? null);
  });
  canvas.tabIndex = widgets.some((widget) => widget.focusable) ? -1 : 0;
  const before = wanted;
  wanted = elements.get(focused) ?? canvas;
  // A field with the browser's focus would bring up a phone's keyboard.
  if (isField(wanted) && !isTyping) wanted = canvas;
  const isLost = hadFocus !== document.activeElement;
  if ((wanted !== before || isLost) && wanted !== document.activeElement && (document.hasFocus() || isLost)) {
    wanted.focus({ preventScroll: true });
    if (isField(wanted) && wanted.widget.role === "number") select(wanted);
  }
  isDescribing = false;
  // A counter is set as large as a title, but says nothing by itself.
  const title = widgets.find(({ role, name }) => role === "heading" && isNaN(Number(name)))?.name ?? "";
  if (title && title !== heading) announce(title);
  heading = title;
}

/** @param {string} words */
function announce(words) {
  voice.append(Object.assign(document.createElement("p"), { textContent: words }));
  while (voice.children.length > SAID_KEPT) voice.children[0].remove();
}

function listenToControls() {
  // The game has had a pointer's click already, by its place. This is a screen reader's.
  on(layer, "click", ({ target }) => isControl(target) && !isField(target) && !wasPointing() && use(target, "pressed"));
  on(layer, "focusin", ({ target }) => {
    if (isDescribing || !isControl(target) || !target.widget.focusable) return;
    use(target, "focused");
    if (isField(target) && target.widget.role === "number") select(target);
  });
  on(layer, "input", ({ target }) => isField(target) && (target.classList.remove("untouched"), use(target, "typed", target.value)));
  on(layer, "compositionstart", () => (isComposing = true));
  on(layer, "compositionend", () => (isComposing = false));
}
