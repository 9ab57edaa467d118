// A phone's few short notes, made on the spot so that there is nothing to download, and its buzz.

import { localStore } from "../../storage.js";

const TUNES = {
  go: [660],
  call: [520, 780],
  challenge: [330, 311, 330, 311],
  win: [523, 659, 784],
  woops: [300, 220],
  chat: [880],
  fanfare: [392, 523, 659, 784, 659, 784, 1047],
};
const NOTE_S = 0.09;
const BUZZ_MS = 120;

/** @type {AudioContext | null} */
let audio = null;
let hasBigScreen = false;

// A browser keeps quiet until the page has been touched.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    audio ??= new AudioContext();
    audio.resume(); // A phone suspends it when the screen locks.
  });
}

/** The big screen makes the room's sound, so phones keep quiet unless their owner has chosen.
 * @param {boolean} isThere */
export function leaveSoundToBigScreen(isThere) {
  hasBigScreen = isThere;
}

export function isMuted() {
  return localStore.get("muted") ?? hasBigScreen;
}

/** Not every phone can, and none may before it has been touched. */
export function buzz() {
  // eslint-disable-next-line no-restricted-properties -- Where it is missing, nothing happens.
  if (audio) navigator.vibrate?.(BUZZ_MS);
}

export function toggleMuted() {
  localStore.set("muted", !isMuted());
}

/** @param {keyof typeof TUNES} name */
export function sound(name) {
  if (!audio || isMuted()) return;
  for (const [index, frequency] of TUNES[name].entries()) {
    const start = audio.currentTime + index * NOTE_S;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0.15 });
    volume.gain.setTargetAtTime(0, start + NOTE_S / 2, NOTE_S / 3);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 3 * NOTE_S);
  }
}
