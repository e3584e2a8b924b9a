/** Sounds, made on the spot from tones and noise, and the buzz that goes with some. */
import { keep, recall } from "./storage.js";
import { tell } from "./telegram.js";

/** @type {AudioContext | undefined} */
let audio;
// A browser lets sound begin only during a touch or a key press.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => setTimeout(() => (audio ??= new AudioContext()).resume(), 120));
}

/** @typedef {[hertz: number, start: number, seconds: number]} Tone */

/** @type {Record<string, {tones?: Tone[], wave?: OscillatorType, rustle?: number, buzz?: string}>} */
const SOUNDS = {
  deal: { rustle: 3600 },
  card: { rustle: 1700, tones: [[150, 0, 0.05]] },
  gather: { rustle: 900 },
  turn: { tones: [[660, 0, 0.12], [880, 0.09, 0.2]], buzz: "light" },
  call: {
    tones: [[196, 0, 0.14], [294, 0.1, 0.4], [392, 0.1, 0.4]],
    wave: "sawtooth",
    buzz: "heavy",
  },
  result: { tones: [[523, 0, 0.15], [784, 0.11, 0.3]] },
  defeat: { tones: [[330, 0, 0.2], [247, 0.16, 0.4]] },
  victory: {
    tones: [[523, 0, 0.2], [659, 0.12, 0.2], [784, 0.24, 0.2], [1047, 0.36, 0.6]],
    buzz: "medium",
  },
};

export function isMuted() {
  return recall("localStorage", "muted") === "yes";
}

/** @param {boolean} muted */
export function setMuted(muted) {
  keep("localStorage", "muted", muted ? "yes" : "");
}

/** @param {string} name */
export function sound(name) {
  const { tones = [], wave = "triangle", rustle, buzz } = SOUNDS[name] ?? {};
  if (isMuted()) return;
  if (buzz) vibrate(buzz);
  if (audio?.state !== "running") return;
  for (const [frequency, start, seconds] of tones) {
    const tone = new OscillatorNode(audio, { type: wave, frequency });
    fadeOut(audio, tone, tone, start, seconds);
  }
  if (rustle) {
    const buffer = audio.createBuffer(1, audio.sampleRate / 10, audio.sampleRate);
    buffer.copyToChannel(
      Float32Array.from({ length: buffer.length }, () => Math.random() * 4 - 2),
      0,
    );
    const noise = new AudioBufferSourceNode(audio, { buffer });
    const paper = new BiquadFilterNode(audio, { type: "bandpass", frequency: rustle });
    fadeOut(audio, noise, noise.connect(paper), 0, 0.09);
  }
}

/**
 * @param {AudioContext} audio
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} output
 * @param {number} after
 * @param {number} seconds
 */
function fadeOut(audio, source, output, after, seconds) {
  const volume = new GainNode(audio);
  const start = audio.currentTime + after;
  volume.gain.setValueAtTime(0.16, start).exponentialRampToValueAtTime(0.001, start + seconds);
  output.connect(volume).connect(audio.destination);
  source.start(start);
  source.stop(start + seconds);
}

/** @param {string} style */
function vibrate(style) {
  const haptic = { type: "impact", impact_style: style };
  if (!tell("web_app_trigger_haptic_feedback", haptic, 6.1) && audio) {
    navigator.vibrate?.(style === "light" ? 15 : 70);
  }
}
