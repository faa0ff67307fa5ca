// Paints the steps of app/drawing.py on the page's canvas, and keeps its pictures as images.

import type { Device, Effects } from "./view";

type Box = [left: number, top: number, width: number, height: number];
type Glow = [x: number, y: number, radius: number, colours: [number, string][]];
type Segment = [kind: string, a: number, b: number, c: number, d: number, e: number];
type Step = [name: string, ...values: unknown[]];
type Place = { x: number; y: number; scale: number };
type Image = { canvas: HTMLCanvasElement; left: number; top: number };
type Picture = { box: Box; steps: Step[]; images: Map<number, Image> };
type Pictures = Map<number, Picture>;

const SCALES_KEPT = 3;
const FONT_PIXELS = 40; // Laid out at this size and scaled, since browsers enlarge tiny fonts.
const RADIANS = Math.PI / 180;

export const canvas: Device = (view) => {
  const pictures: Pictures = new Map();
  const element = () => view.root.querySelector(".pacman canvas") as HTMLCanvasElement;
  const touchScreen = matchMedia("(pointer: coarse)");
  let size = { width: 0, height: 0 };

  function measure(): void {
    const box = element().getBoundingClientRect();
    const density = devicePixelRatio;
    size = { width: Math.round(box.width * density), height: Math.round(box.height * density) };
    view.send("resize", size.width / density, size.height / density, density, touchScreen.matches);
  }

  return {
    watchCanvas() {
      const observer = new ResizeObserver(measure);
      observer.observe(element());
      view.signal.addEventListener("abort", () => observer.disconnect());
      const options = { signal: view.signal };
      addEventListener("resize", measure, options);
      touchScreen.addEventListener("change", measure, options);
      const report = () => view.send("fullScreen", document.fullscreenElement !== null);
      document.addEventListener("fullscreenchange", report, options);
    },
    learnPicture: (number: number, box: Box, steps: string) =>
      pictures.set(number, { box, steps: JSON.parse(steps), images: new Map() }),
    forgetPictures: (numbers: number[]) => numbers.map((number) => pictures.delete(number)),
    paint(steps: string, scale: number) {
      const target = element();
      if (target.width !== size.width || target.height !== size.height) Object.assign(target, size);
      const context = target.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
      paint(context, JSON.parse(steps), { x: 0, y: 0, scale }, pictures);
    },
    async fullScreen(isWanted: boolean) {
      try {
        await (isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
      } catch {
        view.send("fullScreen", false);
        view.send("notice", "The browser did not allow the full screen.");
      }
    },
  };
};

function paint(pen: CanvasRenderingContext2D, steps: Step[], start: Place, pictures: Pictures) {
  let place = start;
  const saved: Place[] = [];
  const transform = () => pen.setTransform(place.scale, 0, 0, place.scale, place.x, place.y);
  const save = () => [saved.push(place), pen.save()];
  const stroke = (colour: string, width: number, cap: CanvasLineCap) => {
    Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: cap, lineJoin: "round" });
    pen.stroke();
  };
  const artist: Effects = {
    fill(path: Segment[], colour: string | Glow) {
      trace(pen, path);
      pen.fillStyle = typeof colour === "string" ? colour : gradient(pen, ...colour);
      pen.fill("evenodd");
    },
    stroke(path: Segment[], colour: string, width: number) {
      trace(pen, path);
      stroke(colour, width, "round");
    },
    lines(lines: Box[], colour: string, width: number) {
      pen.beginPath();
      for (const [x, y, endX, endY] of lines) {
        pen.moveTo(x, y);
        pen.lineTo(endX, endY);
      }
      stroke(colour, width, "square");
    },
    boxes(boxes: Box[], colour: string) {
      pen.fillStyle = colour;
      for (const box of boxes) pen.fillRect(...box);
    },
    cells: (cells: string, columns: number, colours: string[], box: Box) =>
      pen.drawImage(grid(atob(cells), columns, colours), ...box),
    sentence: (text: string, box: Box, size: number, colour: string) =>
      write(pen, text, box, size, colour),
    stamp(number: number, x: number, y: number) {
      const { canvas, left, top } = imageOf(pictures.get(number) as Picture, place.scale, pictures);
      const [atX, atY] = [place.x + x * place.scale, place.y + y * place.scale];
      pen.resetTransform();
      pen.drawImage(canvas, Math.round(atX) + left, Math.round(atY) + top);
      transform();
    },
    placed(x: number, y: number, scale: number, opacity: number) {
      save();
      const unit = place.scale;
      place = { x: place.x + x * unit, y: place.y + y * unit, scale: scale * unit };
      pen.globalAlpha *= opacity;
      transform();
    },
    clipped([left, top, width, height]: Box, holes: [number, number][], radius: number) {
      save();
      // On whole pixels, a box clips at no cost.
      const whole = (round: typeof Math.ceil, at: number) => round(at * place.scale) / place.scale;
      const [x, y] = [whole(Math.floor, left), whole(Math.floor, top)];
      const box: Box = [
        x,
        y,
        whole(Math.ceil, left + width) - x,
        whole(Math.ceil, top + height) - y,
      ];
      pen.beginPath();
      pen.rect(...box);
      pen.clip();
      // Each round clip is costly, but two holes that overlapped in one would cancel out.
      let rest = holes;
      while (rest.length) {
        const isAlone = ([x, y]: [number, number], index: number) =>
          rest.slice(0, index).every(([a, b]) => Math.hypot(a - x, b - y) > 2 * radius);
        pen.beginPath();
        pen.rect(...box);
        for (const hole of rest.filter(isAlone)) oval(pen, ...hole, radius, radius);
        pen.clip("evenodd");
        rest = rest.filter((hole, index) => !isAlone(hole, index));
      }
    },
    restore() {
      place = saved.pop() as Place;
      pen.restore();
    },
  };
  transform();
  for (const [name, ...values] of steps) artist[name]?.(...values);
}

function imageOf({ box, steps, images }: Picture, scale: number, pictures: Pictures): Image {
  const known = images.get(scale);
  if (known) return known;
  if (images.size === SCALES_KEPT) images.clear();
  const [x, y, width, height] = box.map((length) => Number((length * scale).toFixed(3))) as Box;
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const pen = blank(Math.ceil(x + width) - left, Math.ceil(y + height) - top);
  paint(pen, steps, { x: -left, y: -top, scale }, pictures);
  const image = { canvas: pen.canvas, left, top };
  images.set(scale, image);
  return image;
}

function blank(width: number, height: number): CanvasRenderingContext2D {
  const element = Object.assign(document.createElement("canvas"), { width, height });
  return element.getContext("2d") as CanvasRenderingContext2D;
}

function trace(pen: CanvasRenderingContext2D, path: Segment[]): void {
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

function oval(pen: CanvasPath, x: number, y: number, across: number, down: number): void {
  pen.moveTo(x + across, y);
  pen.ellipse(x, y, across, down, 0, 0, 360 * RADIANS);
}

function gradient(pen: CanvasRenderingContext2D, ...[x, y, radius, colours]: Glow) {
  const result = pen.createRadialGradient(x, y, 0, x, y, radius);
  for (const stop of colours) result.addColorStop(...stop);
  return result;
}

function grid(cells: string, columns: number, colours: string[]): HTMLCanvasElement {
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

function write(pen: CanvasRenderingContext2D, text: string, box: Box, size: number, ink: string) {
  const [left, top, width, height] = box;
  const scale = size / FONT_PIXELS;
  pen.save();
  pen.transform(scale, 0, 0, scale, left + width / 2, top + height / 2);
  const font = `${FONT_PIXELS}px system-ui, sans-serif`;
  Object.assign(pen, { font, fillStyle: ink, textAlign: "center", textBaseline: "middle" });
  const lines: string[] = [];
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
