// Gives each widget of the game an element that lies over its picture, so that screen readers can
// read and use it, and so that a real input is what the player types in.
"use strict";

/**
 * @typedef {{id: string, role: string, name: string, value: string, about: string, on: ?boolean,
 *   enabled: boolean, focusable: boolean, place: number[]}} Widget
 */

const FIELDS = { field: "textarea", digits: "input", number: "input" };
/** How many of the latest announcements stay to be read again. */
const SAID_KEPT = 20;
const [layer, voice] = ["#controls", "#voice"].map((name) => document.querySelector(name));
/** @type {Map<string, HTMLElement & {widget: Widget}>} */
let elements = new Map();
/** The element that the game wants the browser's focus on, and the page's latest heading. */
let [wanted, heading] = [canvas, ""];
let [isComposing, isDescribing] = [false, false];

const isField = (element) => element?.widget?.role in FIELDS;

/** Tells the game at once, so that it hears of this before any later key. */
function use(element, kind, text = "") {
  answers.push([kind, element.widget.id, text]);
  act();
}

/** @param {Widget} widget */
function create({ role }) {
  const element = document.createElement(FIELDS[role] ?? "div");
  if (role in FIELDS) {
    Object.assign(element, { autocomplete: "off", enterKeyHint: "done", spellcheck: false });
    if (role !== "field") element.inputMode = "numeric";
  }
  if (role === "heading") element.ariaLevel = "1";
  if (role === "number") element.setAttribute("role", "spinbutton");
  else if (role !== "text" && !(role in FIELDS)) element.setAttribute("role", role);
  return element;
}

/** @type {(element: HTMLElement, widget: Widget) => void} */
function update(element, widget) {
  const { role, name, value, about, on, enabled, focusable, place } = widget;
  const set = (attribute, to) => (to === null ? element.removeAttribute(attribute) : element.setAttribute(attribute, to));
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
  if (role in FIELDS && element.value !== value && !isComposing && !answers.length) {
    element.value = value;
    if (role === "number" && element === document.activeElement) select(element);
  }
  const [left, top, width, height, fontSize] = place.map((length) => `${length}px`);
  Object.assign(element.style, { left, top, width, height }, role in FIELDS && { fontSize });
  element.widget = widget;
}

/** Until a number is typed in, the game's own reading of it shows through. */
function select(number) {
  number.select();
  number.classList.add("untouched");
}

/** Puts a phone's keyboard away, or else lets the arrows step a number again. */
function finishTyping(field) {
  if (host.isTouchScreen()) canvas.focus();
  else if (field.widget.role === "number") select(field);
}

/** @type {(widgets: Widget[], focused: ?string, isTyping: boolean) => void} */
function describe(widgets, focused, isTyping) {
  const hadFocus = document.activeElement;
  const kept = ({ id, role }) => (elements.get(id)?.widget.role === role ? elements.get(id) : null);
  const next = new Map(widgets.map((widget) => [widget.id, kept(widget) ?? create(widget)]));
  isDescribing = true;
  elements.forEach((element, id) => next.get(id) === element || element.remove());
  elements = next;
  widgets.forEach((widget, index) => {
    const element = elements.get(widget.id);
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
    if (wanted.widget?.role === "number") select(wanted);
  }
  isDescribing = false;
  // A counter is set as large as a title, but says nothing by itself.
  const title = widgets.find(({ role, name }) => role === "heading" && isNaN(name))?.name ?? "";
  if (title && title !== heading) announce(title);
  heading = title;
}

/** @param {string} words */
function announce(words) {
  voice.append(Object.assign(document.createElement("p"), { textContent: words }));
  while (voice.children.length > SAID_KEPT) voice.firstChild.remove();
}

/** @param {(target: EventTarget, type: string, handle: (event: any) => unknown) => void} on */
function listenToControls(on) {
  // The game has had a pointer's click already, by its place. This is a screen reader's.
  on(layer, "click", ({ target }) => isField(target) || wasPointing() || use(target, "pressed"));
  on(layer, "focusin", ({ target }) => {
    if (isDescribing || !target.widget.focusable) return;
    use(target, "focused");
    if (target.widget.role === "number") select(target);
  });
  on(layer, "input", ({ target }) => (target.classList.remove("untouched"), use(target, "typed", target.value)));
  on(layer, "compositionstart", () => (isComposing = true));
  on(layer, "compositionend", () => (isComposing = false));
}
