// Makes the document match a tree from dom.py, and sends its events back.

import { keyName } from "./keys.js";

/** @typedef {Record<string, string | number | true>} Attributes */
/** @typedef {string | [tag: string, attributes: Attributes, children: Tree[]]} Tree */
/** @typedef {(handler: number, values: unknown[]) => void} Handle */

const SVG = "http://www.w3.org/2000/svg";
const OURS = ["key", "reveal", "focus", "keys", "foreign", "captures", "light"];
/** @type {WeakMap<Node, Attributes>} */
const shown = new WeakMap();
let lastTile = "";

/**
 * @param {Element} parent
 * @param {Tree[]} trees
 * @param {Handle} handle
 */
export function patch(parent, trees, handle) {
  trees.forEach((tree, index) => {
    const old = parent.childNodes[index];
    const node = old && isSameKind(old, tree) ? old : create(parent, tree);
    if (node !== old) old ? closed(old).replaceWith(node) : parent.append(node);
    if (typeof tree !== "string") update(/** @type {HTMLElement} */ (node), tree, handle);
    else if (node.nodeValue !== tree) node.nodeValue = tree;
  });
  for (const extra of Array.from(parent.childNodes).slice(trees.length)) closed(extra).remove();
}

/**
 * A dialog gives the focus back only if it is closed before it goes.
 * @param {ChildNode} node
 */
function closed(node) {
  if (node instanceof HTMLDialogElement) node.close();
  return node;
}

/**
 * @param {Node} node
 * @param {Tree} tree
 */
function isSameKind(node, tree) {
  if (typeof tree === "string") return node instanceof Text;
  const before = shown.get(node);
  return (
    before && node instanceof Element && node.localName === tree[0] && before.key === tree[1].key
  );
}

/**
 * @param {Element} parent
 * @param {Tree} tree
 */
function create(parent, tree) {
  if (typeof tree === "string") return new Text();
  const isSvg = tree[0] === "svg" || parent.namespaceURI === SVG;
  return isSvg ? document.createElementNS(SVG, tree[0]) : document.createElement(tree[0]);
}

/**
 * @param {HTMLElement} element
 * @param {Exclude<Tree, string>} tree
 * @param {Handle} handle
 */
function update(element, [, attributes, children], handle) {
  const before = shown.get(element) ?? {};
  shown.set(element, attributes);
  for (const name of Object.keys({ ...before, ...attributes })) {
    const value = attributes[name];
    if (name.startsWith("on-")) {
      const listener = (/** @type {Event} */ event) => {
        const values = read(event, attributes);
        if (values) handle(Number(value), values);
      };
      Object.assign(element, { [`on${name.slice(3)}`]: value === undefined ? null : listener });
    } else if (value !== before[name] && !OURS.includes(name)) {
      if (value === undefined) element.removeAttribute(name);
      else element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  if (!attributes.foreign) patch(element, children, handle);
  // A field's text is set only when Python changes it, so that typing is never undone.
  const isChoice = element instanceof HTMLSelectElement;
  if ("value" in attributes && (isChoice || attributes.value !== before.value)) {
    if (Reflect.get(element, "value") !== String(attributes.value)) {
      Object.assign(element, { value: attributes.value });
    }
  }
  if (element instanceof HTMLInputElement) element.checked = "checked" in attributes;
  if (element instanceof HTMLDialogElement && !element.open && !element.closest("[inert]")) {
    element.showModal();
    element.onclick = ({ target }) => {
      if (target === element && attributes.light) element.dispatchEvent(new Event("cancel"));
    };
  }
  if (attributes.role === "grid") Object.assign(element, { onkeydown: rove, onmousedown: unfocus });
  // Later, when the rest of the tree has taken its place.
  if (attributes.reveal && !before.reveal) queueMicrotask(() => reveal(element));
  if (attributes.focus && !before.focus) element.focus({ preventScroll: true });
}

/**
 * Moves the focus, and with it the grid's one tab stop, by an arrow key.
 * @param {KeyboardEvent} event
 */
function rove(event) {
  const grid = /** @type {HTMLElement} */ (event.currentTarget);
  const buttons = Array.from(grid.querySelectorAll("button"));
  const width = buttons.length / grid.childElementCount;
  /** @type {Record<string, number>} */
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width };
  const step = steps[keyName(event)];
  if (!step) return;
  event.preventDefault();
  event.stopPropagation();
  const place = buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target));
  const next = buttons.at((place + step) % buttons.length);
  for (const button of buttons) button.tabIndex = button === next ? 0 : -1;
  next?.focus();
}

/**
 * After a click in a grid, the arrow keys are still the page's shortcuts.
 * @param {MouseEvent} event
 */
function unfocus(event) {
  event.preventDefault();
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  window.focus();
}

/**
 * Scrolls the list that holds the element, and nothing further out.
 * @param {HTMLElement} element
 */
function reveal(element) {
  let list = element.parentElement;
  while (list && getComputedStyle(list).overflowY === "visible") list = list.parentElement;
  if (!list) return;
  const [inner, outer] = [element.getBoundingClientRect(), list.getBoundingClientRect()];
  const { scrollMarginBottom, scrollMarginRight } = getComputedStyle(element);
  const [down, across] = [parseFloat(scrollMarginBottom), parseFloat(scrollMarginRight)];
  const [above, below] = [inner.top - outer.top - down, inner.bottom - outer.bottom + down];
  const [left, right] = [inner.left - outer.left - across, inner.right - outer.right + across];
  list.scrollTop += Math.min(above, Math.max(0, below));
  list.scrollLeft += Math.min(left, Math.max(0, right));
}

/**
 * What dom.py says that the handler takes, or nothing if the event is not worth sending.
 * @param {Event} event
 * @param {Attributes} attributes
 */
function read(event, attributes) {
  const target = /** @type {HTMLInputElement} */ (event.currentTarget);
  if (event instanceof KeyboardEvent) {
    // `keys` lists, with spaces between, the keys that the element takes for itself.
    if (!String(attributes.keys).split(" ").includes(keyName(event))) return;
    event.preventDefault();
    event.stopPropagation();
    return [keyName(event)];
  }
  if (event.type === "submit" || event.type === "cancel") {
    event.preventDefault();
    return target instanceof HTMLFormElement ? [Object.fromEntries(new FormData(target))] : [];
  }
  if (event instanceof PointerEvent && event.type.startsWith("pointer")) {
    return attributes.captures && !capture(event, target) ? undefined : pointerPlace(event, target);
  }
  if (event.type !== "input" && event.type !== "change") return [];
  return [target.type === "checkbox" ? target.checked : target.value];
}

/**
 * Keeps a drag for the element alone, even past its edge. Only the first finger counts.
 * @param {PointerEvent} event
 * @param {HTMLElement} target
 */
function capture(event, target) {
  if (event.type === "pointerdown" && event.button === 0) {
    event.stopPropagation();
    target.setPointerCapture(event.pointerId);
  }
  return event.isPrimary;
}

/**
 * @param {PointerEvent} event
 * @param {HTMLElement} target
 */
function pointerPlace(event, target) {
  const isMove = event.type === "pointermove";
  if ((isMove || event.type === "pointerdown") && !(event.buttons & 1)) return;
  const box = target.getBoundingClientRect();
  const across = (event.clientX - box.left) / box.width;
  const down = (event.clientY - box.top) / box.height;
  const [columns, rows] = target.dataset.tiles?.split(" ").map(Number) ?? [];
  if (!columns || !rows) return [across, down];
  const tile = [Math.floor(across * columns), Math.floor(down * rows)];
  if (isMove && String(tile) === lastTile) return;
  lastTile = String(tile);
  return tile;
}
