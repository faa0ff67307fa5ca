// Plays the samples that speaker.py sends.

/** @import { Device } from "./view.js" */
import { bytesOf } from "./bytes.js";

const FULL_SCALE = 32768;

/** @type {Device} */
export const sound = (_view, signal) => {
  // Or an iPhone's silent switch would mute it. Each game has its own button for that.
  Object.assign(Reflect.get(navigator, "audioSession") ?? {}, { type: "playback" });
  const audio = new AudioContext();
  const volume = new GainNode(audio);
  volume.connect(audio.destination);
  /** @type {Map<string, AudioBuffer>} */
  const buffers = new Map();
  /** @type {Set<AudioBufferSourceNode>} */
  const playing = new Set();
  /** @type {AudioBufferSourceNode | undefined} */
  let drone;

  // Browsers keep a page silent until the visitor has pressed something.
  for (const type of ["keydown", "pointerup", "touchend"]) {
    addEventListener(type, () => audio.resume(), { signal });
  }
  signal.addEventListener("abort", () => audio.close());

  /**
   * @param {string} name
   * @param {boolean} loop
   */
  function play(name, loop) {
    const source = new AudioBufferSourceNode(audio, { buffer: buffers.get(name), loop });
    source.connect(volume);
    source.onended = () => playing.delete(source);
    source.start();
    playing.add(source);
    return source;
  }

  return {
    learn_sound(name, base64, hertz) {
      const bytes = bytesOf(base64);
      const samples = Float32Array.from(new Int16Array(bytes.buffer), (each) => each / FULL_SCALE);
      const buffer = audio.createBuffer(1, samples.length, hertz);
      buffer.copyToChannel(samples, 0);
      buffers.set(name, buffer);
    },
    gain: (value) => Object.assign(volume.gain, { value }),
    // Or all that was missed would sound at once, on the first press.
    play: (name) =>
      (audio.state === "running" || navigator.userActivation?.isActive) && play(name, false),
    drone(name) {
      drone?.stop();
      drone = name ? play(name, true) : undefined;
    },
    hush() {
      for (const source of playing) source.stop();
    },
  };
};
