// Paints the steps of support/pictures/drawing.py on the canvas, and keeps its pictures as images.

/** @import { Device } from "./view.js" */

/** @typedef {[left: number, top: number, width: number, height: number]} Box */
/** @typedef {[x: number, y: number, radius: number, colours: [number, string][]]} Glow */
/** @typedef {[kind: string, a: number, b: number, c: number, d: number, e: number]} Segment */
/** @typedef {[name: string, ...values: unknown[]]} Step */
/** @typedef {{ x: number, y: number, scale: number }} Place */
/** @typedef {{ canvas: HTMLCanvasElement, left: number, top: number }} Image */
/** @typedef {{ box: Box, steps: Step[], images: Map<number, Image> }} Picture */
/** @typedef {Map<number, Picture>} Pictures */
/** @typedef {CanvasRenderingContext2D} Pen */

const SCALES_KEPT = 3;
const FONT_PIXELS = 40; // Laid out at this size and scaled, since browsers enlarge tiny fonts.
const RADIANS = Math.PI / 180;

/** @type {Device} */
export const canvas = (view, signal) => {
  /** @type {Pictures} */
  const pictures = new Map();
  const element = () => view.root.querySelector("canvas");
  let size = { width: 0, height: 0 };

  function measure() {
    const box = element()?.getBoundingClientRect();
    if (!box) return;
    const density = devicePixelRatio;
    size = { width: Math.round(box.width * density), height: Math.round(box.height * density) };
    view.send("resize", size.width / density, size.height / density, density);
  }

  const observer = new ResizeObserver(measure);
  signal.addEventListener("abort", () => observer.disconnect());
  addEventListener("resize", measure, { signal }); // The density may have changed.
  const report = () => view.send("full_screen", document.fullscreenElement !== null);
  document.addEventListener("fullscreenchange", report, { signal });
  const isTouch = matchMedia("(pointer: coarse)").matches;
  queueMicrotask(() => view.send("screen", isTouch, Boolean(document.fullscreenEnabled)));

  return {
    watch_canvas() {
      const target = element();
      observer.disconnect();
      if (target) observer.observe(target);
    },
    learn_picture: (number, box, steps) =>
      pictures.set(number, { box, steps: JSON.parse(steps), images: new Map() }),
    forget_pictures: (numbers) => numbers.map((number) => pictures.delete(number)),
    paint(steps, scale) {
      const target = element();
      if (!target) return;
      if (target.width !== size.width || target.height !== size.height) Object.assign(target, size);
      const context = /** @type {Pen} */ (target.getContext("2d", { alpha: false }));
      paint(context, JSON.parse(steps), { x: 0, y: 0, scale }, pictures);
    },
    async full_screen(isWanted) {
      try {
        await (isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
      } catch {
        // A browser allows it only just after a click or a key.
      }
    },
  };
};

/** @type {(pen: Pen, steps: Step[], start: Place, pictures: Pictures) => void} */
function paint(pen, steps, start, pictures) {
  let place = start;
  /** @type {Place[]} */
  const saved = [];
  const transform = () => pen.setTransform(place.scale, 0, 0, place.scale, place.x, place.y);
  const save = () => [saved.push(place), pen.save()];
  /** @type {(colour: string, width: number, cap: CanvasLineCap) => void} */
  const stroke = (colour, width, cap) => {
    Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: cap, lineJoin: "round" });
    pen.stroke();
  };
  const artist = {
    /** @type {(path: Segment[], colour: string | Glow) => void} */
    fill(path, colour) {
      trace(pen, path);
      pen.fillStyle = typeof colour === "string" ? colour : gradient(pen, colour);
      pen.fill("evenodd");
    },
    /** @type {(path: Segment[], colour: string, width: number) => void} */
    stroke(path, colour, width) {
      trace(pen, path);
      stroke(colour, width, "round");
    },
    /** @type {(lines: Box[], colour: string, width: number) => void} */
    lines(lines, colour, width) {
      pen.beginPath();
      for (const [x, y, endX, endY] of lines) {
        pen.moveTo(x, y);
        pen.lineTo(endX, endY);
      }
      stroke(colour, width, "square");
    },
    /** @type {(boxes: Box[], colour: string) => void} */
    boxes(boxes, colour) {
      pen.fillStyle = colour;
      for (const box of boxes) pen.fillRect(...box);
    },
    /** @type {(cells: string, columns: number, colours: string[], box: Box) => void} */
    cells: (cells, columns, colours, box) =>
      pen.drawImage(grid(atob(cells), columns, colours), ...box),
    /** @type {(text: string, box: Box, size: number, colour: string) => void} */
    sentence: (text, box, size, colour) => write(pen, text, box, size, colour),
    /** @type {(number: number, x: number, y: number) => void} */
    stamp(number, x, y) {
      const picture = /** @type {Picture} */ (pictures.get(number));
      const { canvas, left, top } = imageOf(picture, place.scale, pictures);
      const [atX, atY] = [place.x + x * place.scale, place.y + y * place.scale];
      pen.resetTransform();
      pen.drawImage(canvas, Math.round(atX) + left, Math.round(atY) + top);
      transform();
    },
    /** @type {(x: number, y: number, scale: number, opacity: number) => void} */
    placed(x, y, scale, opacity) {
      save();
      const unit = place.scale;
      place = { x: place.x + x * unit, y: place.y + y * unit, scale: scale * unit };
      pen.globalAlpha *= opacity;
      transform();
    },
    /** @type {(box: Box, holes: [number, number][], radius: number) => void} */
    clipped([left, top, width, height], holes, radius) {
      save();
      // On whole pixels, a box clips at no cost.
      /** @type {(round: typeof Math.ceil, at: number) => number} */
      const whole = (round, at) => round(at * place.scale) / place.scale;
      const [x, y] = [whole(Math.floor, left), whole(Math.floor, top)];
      /** @type {Box} */
      const box = [x, y, whole(Math.ceil, left + width) - x, whole(Math.ceil, top + height) - y];
      pen.beginPath();
      pen.rect(...box);
      pen.clip();
      // Each round clip is costly, but two holes that overlapped in one would cancel out.
      let rest = holes;
      while (rest.length) {
        /** @type {(hole: [number, number], index: number) => boolean} */
        const isAlone = ([x, y], index) =>
          rest.slice(0, index).every(([a, b]) => Math.hypot(a - x, b - y) > 2 * radius);
        pen.beginPath();
        pen.rect(...box);
        for (const hole of rest.filter(isAlone)) oval(pen, ...hole, radius, radius);
        pen.clip("evenodd");
        rest = rest.filter((hole, index) => !isAlone(hole, index));
      }
    },
    restore() {
      place = /** @type {Place} */ (saved.pop());
      pen.restore();
    },
  };
  transform();
  for (const [name, ...values] of steps) Reflect.get(artist, name)(...values);
}

/** @type {(picture: Picture, scale: number, pictures: Pictures) => Image} */
function imageOf({ box, steps, images }, scale, pictures) {
  const known = images.get(scale);
  if (known) return known;
  if (images.size === SCALES_KEPT) images.clear();
  const [x, y, width, height] = /** @type {Box} */ (
    box.map((length) => Number((length * scale).toFixed(3)))
  );
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const pen = blank(Math.ceil(x + width) - left, Math.ceil(y + height) - top);
  paint(pen, steps, { x: -left, y: -top, scale }, pictures);
  const image = { canvas: pen.canvas, left, top };
  images.set(scale, image);
  return image;
}

/** @type {(width: number, height: number) => Pen} */
function blank(width, height) {
  const element = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {Pen} */ (element.getContext("2d"));
}

/** @type {(pen: Pen, path: Segment[]) => void} */
function trace(pen, path) {
  pen.beginPath();
  for (const [kind, x, y, a, b, c] of path) {
    if (kind === "move") pen.moveTo(x, y);
    else if (kind === "line") pen.lineTo(x, y);
    else if (kind === "curve") pen.quadraticCurveTo(x, y, a, b);
    else if (kind === "arc") pen.arc(x, y, a, -b * RADIANS, -(b + c) * RADIANS, true);
    else if (kind === "oval") oval(pen, x, y, a, b);
    else if (kind === "box") pen.roundRect(x, y, a, b, c);
    else pen.closePath();
  }
}

/** @type {(pen: Pen, x: number, y: number, across: number, down: number) => void} */
function oval(pen, x, y, across, down) {
  pen.moveTo(x + across, y);
  pen.ellipse(x, y, across, down, 0, 0, 360 * RADIANS);
}

/** @type {(pen: Pen, glow: Glow) => CanvasGradient} */
function gradient(pen, [x, y, radius, colours]) {
  const result = pen.createRadialGradient(x, y, 0, x, y, radius);
  for (const stop of colours) result.addColorStop(...stop);
  return result;
}

/** @type {(cells: string, columns: number, colours: string[]) => HTMLCanvasElement} */
function grid(cells, columns, colours) {
  const pen = blank(columns, cells.length / columns);
  const image = pen.createImageData(columns, pen.canvas.height);
  const pixels = new DataView(image.data.buffer);
  const values = colours.map((colour) => Number.parseInt(`${colour.slice(1)}ff`, 16));
  for (let cell = 0; cell < cells.length; cell++) {
    pixels.setUint32(4 * cell, values[cells.charCodeAt(cell)] ?? 0);
  }
  pen.putImageData(image, 0, 0);
  return pen.canvas;
}

/** @type {(pen: Pen, text: string, box: Box, size: number, ink: string) => void} */
function write(pen, text, box, size, ink) {
  const [left, top, width, height] = box;
  const scale = size / FONT_PIXELS;
  pen.save();
  pen.transform(scale, 0, 0, scale, left + width / 2, top + height / 2);
  const font = `${FONT_PIXELS}px system-ui, sans-serif`;
  Object.assign(pen, { font, fillStyle: ink, textAlign: "center", textBaseline: "middle" });
  /** @type {string[]} */
  const lines = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && pen.measureText(longer).width * scale <= width) lines.splice(-1, 1, longer);
    else lines.push(word);
  }
  lines.forEach((line, row) => {
    pen.fillText(line, 0, 1.17 * FONT_PIXELS * (row - (lines.length - 1) / 2), width / scale);
  });
  pen.restore();
}
