// Makes the document match a tree from page/dom.py, and sends its events back.

type Attributes = Record<string, string | number | true>;
export type Tree = string | [tag: string, attributes: Attributes, children: Tree[]];
type Handle = (handler: number, values: unknown[] | Promise<unknown[]>) => void;

const SVG = "http://www.w3.org/2000/svg";
const MAX_FILE_BYTES = 16 << 20;
const OURS = ["key", "reveal", "focus", "keys", "foreign", "captures"];
const shown = new WeakMap<Node, Attributes>();
let lastTile = "";

export function patch(parent: Element, trees: Tree[], handle: Handle): void {
  trees.forEach((tree, index) => {
    const old = parent.childNodes[index];
    const node = old && isSameKind(old, tree) ? old : create(parent, tree);
    if (node !== old) old ? closed(old).replaceWith(node) : parent.append(node);
    if (typeof tree !== "string") update(node as HTMLElement, tree[1], tree[2], handle);
    else if (node.nodeValue !== tree) node.nodeValue = tree;
  });
  for (const extra of Array.from(parent.childNodes).slice(trees.length)) closed(extra).remove();
}

/** A dialog gives the focus back only if it is closed before it goes. */
function closed(node: ChildNode): ChildNode {
  if (node instanceof HTMLDialogElement) node.close();
  return node;
}

function isSameKind(node: Node, tree: Tree): boolean {
  if (typeof tree === "string") return node instanceof Text;
  const before = shown.get(node);
  return !!before && (node as Element).localName === tree[0] && before.key === tree[1].key;
}

function create(parent: Element, tree: Tree): ChildNode {
  if (typeof tree === "string") return new Text();
  const isSvg = tree[0] === "svg" || parent.namespaceURI === SVG;
  return isSvg ? document.createElementNS(SVG, tree[0]) : document.createElement(tree[0]);
}

function update(element: HTMLElement, attributes: Attributes, children: Tree[], handle: Handle) {
  const before = shown.get(element) ?? {};
  shown.set(element, attributes);
  for (const name of Object.keys({ ...before, ...attributes })) {
    const value = attributes[name];
    if (name.startsWith("on-")) {
      const listener = (event: Event) => forward(event, attributes, value as number, handle);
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
    if ((element as HTMLInputElement).value !== String(attributes.value)) {
      Object.assign(element, { value: attributes.value });
    }
  }
  if (element instanceof HTMLInputElement) element.checked = "checked" in attributes;
  if (element instanceof HTMLDialogElement && !element.open && !attributes.popover) {
    element.showModal();
  }
  if (attributes.role === "grid") Object.assign(element, { onkeydown: rove, onmousedown: unfocus });
  if (attributes.reveal && !before.reveal) reveal(element);
  if (attributes.focus && !before.focus) element.focus({ preventScroll: true });
}

/** Moves the focus, and with it the grid's one tab stop, by an arrow key. */
function rove(event: KeyboardEvent): void {
  const grid = event.currentTarget as HTMLElement;
  const buttons = Array.from(grid.querySelectorAll("button"));
  const width = buttons.length / grid.childElementCount;
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width };
  const step = steps[keyName(event) as keyof typeof steps];
  if (!step) return;
  event.preventDefault();
  event.stopPropagation();
  const next = buttons.at(
    (buttons.indexOf(event.target as HTMLButtonElement) + step) % buttons.length,
  );
  for (const button of buttons) button.tabIndex = button === next ? 0 : -1;
  next?.focus();
}

/** After a click in a grid, the arrow keys are still the page's shortcuts. */
function unfocus(event: MouseEvent): void {
  event.preventDefault();
  (document.activeElement as HTMLElement | null)?.blur();
  window.focus();
}

/** Scrolls the list that holds the element, and nothing further out. */
function reveal(element: HTMLElement): void {
  let list = element.parentElement;
  while (list && getComputedStyle(list).overflowY === "visible") list = list.parentElement;
  if (!list) return;
  const [inner, outer] = [element.getBoundingClientRect(), list.getBoundingClientRect()];
  const margin = Number.parseFloat(getComputedStyle(element).scrollMarginBottom);
  const [above, below] = [inner.top - outer.top - margin, inner.bottom - outer.bottom + margin];
  list.scrollTop += Math.min(above, Math.max(0, below));
  list.scrollLeft += Math.min(inner.left - outer.left, Math.max(0, inner.right - outer.right));
}

function forward(event: Event, attributes: Attributes, handler: number, handle: Handle): void {
  const target = event.currentTarget as HTMLInputElement;
  if (event.type === "keydown") {
    // `keys` lists, with spaces between, the keys that the element takes for itself.
    const name = keyName(event as KeyboardEvent);
    if (!String(attributes.keys).split(" ").includes(name)) return;
    event.preventDefault();
    event.stopPropagation();
    handle(handler, [name]);
  } else if (event.type === "submit" || event.type === "cancel") {
    event.preventDefault();
    const isForm = event.target instanceof HTMLFormElement;
    handle(handler, isForm ? [Object.fromEntries(new FormData(event.target))] : []);
  } else if (event.type.startsWith("pointer")) {
    if (attributes.captures && !capture(event as PointerEvent, target)) return;
    const place = pointerPlace(event as PointerEvent, target);
    if (place) handle(handler, place);
  } else if (event.type !== "input" && event.type !== "change") {
    handle(handler, []);
  } else if (target.files) {
    handle(handler, readFiles(target.files).then(Array.of));
    target.value = "";
  } else {
    handle(handler, [target.type === "checkbox" ? target.checked : target.value]);
  }
}

/** Keeps a drag for the element alone, even past its edge. Only the first finger counts. */
function capture(event: PointerEvent, target: HTMLElement): boolean {
  if (event.type === "pointerdown" && event.button === 0) {
    event.stopPropagation();
    target.setPointerCapture(event.pointerId);
  }
  return event.isPrimary;
}

/** As page/dom.py describes it, or nothing if the event is not worth a redraw. */
function pointerPlace(event: PointerEvent, target: HTMLElement): number[] | undefined {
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

/** Such as `Ctrl+Shift+Z`, `ArrowLeft` or `Space`. A Mac's Command counts as Ctrl. */
export function keyName({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  const name = key === " " ? "Space" : key.length === 1 ? key.toUpperCase() : key;
  const held = [(ctrlKey || metaKey) && "Ctrl", altKey && "Alt", shiftKey && "Shift"];
  return [...held.filter(Boolean), name].join("+");
}

/** Each file's name, and its content in base 64. */
export function readFiles(files: FileList): Promise<[string, string][]> {
  return Promise.all(
    Array.from(files, async (file): Promise<[string, string]> => {
      if (file.size > MAX_FILE_BYTES) {
        throw new Error(`${file.name} is larger than the limit of ${MAX_FILE_BYTES >> 20} MiB.`);
      }
      const bytes = new Uint8Array(await file.arrayBuffer());
      return [file.name, btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))];
    }),
  );
}
