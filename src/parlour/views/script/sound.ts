// Plays the samples that app/pacman/synth.py computes.

import type { Device } from "./view";

const FULL_SCALE = 32768;

export const sound: Device = (view) => {
  const audio = new AudioContext();
  const volume = new GainNode(audio);
  volume.connect(audio.destination);
  const buffers = new Map<string, AudioBuffer>();
  const playing = new Set<AudioBufferSourceNode>();
  let drone: AudioBufferSourceNode | undefined;

  // Browsers keep a page silent until the visitor has pressed something.
  for (const type of ["keydown", "pointerup", "touchend"]) {
    addEventListener(type, () => audio.resume(), { signal: view.signal });
  }
  view.signal.addEventListener("abort", () => audio.close());

  function play(name: string, loop: boolean): AudioBufferSourceNode {
    const source = new AudioBufferSourceNode(audio, { buffer: buffers.get(name), loop });
    source.connect(volume);
    source.onended = () => playing.delete(source);
    source.start();
    playing.add(source);
    return source;
  }

  return {
    learnSound(name: string, base64: string, hertz: number) {
      const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      const samples = Float32Array.from(new Int16Array(bytes.buffer), (each) => each / FULL_SCALE);
      const buffer = audio.createBuffer(1, samples.length, hertz);
      buffer.copyToChannel(samples, 0);
      buffers.set(name, buffer);
    },
    gain: (value: number) => Object.assign(volume.gain, { value }),
    // Or all that was missed would sound at once, on the first press.
    play: (name: string) =>
      (audio.state === "running" || navigator.userActivation?.isActive) && play(name, false),
    drone(name: string | null) {
      drone?.stop();
      drone = name ? play(name, true) : undefined;
    },
    hush() {
      for (const source of playing) source.stop();
    },
  };
};
