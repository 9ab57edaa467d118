// The big screen's sounds. They are synthesized here, so there is nothing to download.

import { localStore } from "../storage.js";

/** @typedef {[at: number, lasts: number, hertz: number, wave?: OscillatorType, slidesTo?: number]} Note */

const [C, E, G, HIGH_C, HIGH_E] = [523, 659, 784, 1047, 1319];

/** @param {number} gap in seconds @param {number[]} pitches @returns {Note[]} */
function run(gap, ...pitches) {
  return pitches.map((hertz, index) => [index * gap, 2 * gap, hertz]);
}

/** @param {number} at @param {number[]} pitches @returns {Note[]} */
function chord(at, ...pitches) {
  return pitches.map((hertz) => [at, 1.2, hertz]);
}

/** @satisfies {Record<string, Note[]>} */
const SOUNDS = {
  arrive: [[0, 0.15, 300, "sine", 900]],
  tick: [[0, 0.08, 880, "sine"]],
  go: [[0, 0.5, HIGH_C], ...run(0.05, C, G)],
  dab: [[0, 0.07, 420, "sine", 620]],
  call: run(0.09, C, G),
  announce: run(0.08, G, HIGH_C, HIGH_E),
  right: run(0.1, E, HIGH_C),
  splash: [[0, 0.3, 260, "sawtooth", 50]],
  woops: [
    [0, 0.2, 300, "sawtooth", 280],
    [0.2, 0.45, 250, "sawtooth", 170],
  ],
  points: run(0.05, HIGH_C, HIGH_E, 2 * G),
  challenge: [...chord(0, 110, 156), [0, 0.4, 220, "sawtooth"]],
  heartbeat: [
    [0, 0.14, 130, "triangle", 60],
    [0.18, 0.18, 110, "triangle", 50],
  ],
  drumroll: Array.from({ length: 36 }, (_, beat) => [beat / 18, 0.06, 150 + beat, "triangle", 80]),
  reveal: [...run(0.1, C, E), ...chord(0.2, C, G)],
  fanfare: [...run(0.12, G / 2, C, E, G, E), ...chord(0.65, C, E, G, HIGH_C)],
};

// The host's own tab may share this storage, and keeps its own choice.
const MUTED = "screen-muted";
const audio = new AudioContext();

// A browser keeps quiet until its page has been touched. After /tv, it already has been.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => audio.resume(), { capture: true });
}

export function isMuted() {
  return localStore.get(MUTED) === true;
}

export function toggleMuted() {
  localStore.set(MUTED, !isMuted());
  sound("right");
}

/** Whether it would play, but the browser wants a press first. */
export function needsAPress() {
  return !isMuted() && audio.state !== "running";
}

/** @param {() => void} listener */
export function onSoundAllowed(listener) {
  audio.addEventListener("statechange", listener);
}

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (isMuted() || audio.state !== "running") return;
  for (const note of /** @type {Note[]} */ (SOUNDS[name])) play(note);
}

/** @param {Note} note */
function play([at, lasts, frequency, type = "triangle", slidesTo]) {
  const start = audio.currentTime + at;
  const tone = new OscillatorNode(audio, { type, frequency });
  const volume = new GainNode(audio);
  tone.frequency.setValueAtTime(frequency, start);
  if (slidesTo) tone.frequency.exponentialRampToValueAtTime(slidesTo, start + lasts);
  // A sawtooth sounds far louder than the rounder waves do.
  volume.gain.setValueAtTime(type === "sawtooth" ? 0.1 : 0.22, start);
  volume.gain.exponentialRampToValueAtTime(0.005, start + lasts);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(start + lasts);
}
