// A browser keeps the screen on while a video plays, if it takes that video for one being watched:
//
// - Chromium wants a muted one to cover a fifth of the window, though it may be transparent.
// - Firefox wants a sound track, though it may be muted.
// - Safari wants a sound track that is not muted, and no `loop`.
//
// So ours fills the window unseen, has a track of silence, and is wound back before it ends.
// Muted, it starts without a touch and leaves the player's music alone. scripts/make-media makes it.

const WIND_BACK_AT_S = 5;
const UNSEEN =
  "position: fixed; top: 0; left: 0; width: 100%; height: 100%; opacity: 0; pointer-events: none";

export class SilentVideo {
  #video = document.createElement("video");

  constructor() {
    const video = this.#video;
    video.preload = "none";
    for (const format of ["mp4", "webm"]) {
      const source = document.createElement("source");
      source.src = new URL(`silence.${format}`, import.meta.url).href;
      video.append(source);
    }
    video.muted = !navigator.vendor.startsWith("Apple");
    video.setAttribute("playsinline", "");
    video.setAttribute("disableremoteplayback", "");
    video.style.cssText = UNSEEN;
    video.setAttribute("aria-hidden", "true");
    video.tabIndex = -1;
    video.addEventListener("timeupdate", () => {
      if (video.currentTime > WIND_BACK_AT_S) video.currentTime = 0;
    });
    document.body.append(video);
    // From Safari 16.4, this mixes our sound with the player's music instead of stopping it.
    // eslint-disable-next-line no-restricted-properties -- It is used only where it exists.
    const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
    if (audioSession) audioSession.type = "ambient";
  }

  hold() {
    // A browser that refuses is asked again at the next touch.
    if (this.#video.paused) this.#video.play().catch(() => {});
  }

  release() {
    this.#video.pause();
  }
}
