// Runs first in a page, which then plays nothing. It would otherwise decode a video and render
// silence for as long as its test lasts. Notes are still built and started, once it is touched.

HTMLMediaElement.prototype.play = async () => {};

window.AudioContext = class extends OfflineAudioContext {
  #isAllowed = navigator.userActivation.hasBeenActive;

  constructor() {
    super({ length: 1, sampleRate: 44_100 });
  }

  get state() {
    return this.#isAllowed ? "running" : "suspended";
  }

  async resume() {
    if (this.#isAllowed || !navigator.userActivation.hasBeenActive) return;
    this.#isAllowed = true;
    this.dispatchEvent(new Event("statechange"));
  }
};
