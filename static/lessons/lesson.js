// <game-lesson finish="Back to the lobby"> teaches a game in a few steps, with no server. Its
// `course` property is the module that the game declares as its lesson.
// With the attribute `brief` it leaves out the extra steps, and takes about half a minute.
// With `variation` it teaches that way of playing, if the course has one by that name.
// It fires `passed` after the last step, `done` from its last button, which `finish` labels, and
// `closed` once it is off the page. `done` bubbles.

import { t } from "../i18n.js";
import "../keyboard-focus.js";
import "../measured-box.js";
import { say } from "../room/page/notices.js";
import { icon } from "../room/page/widgets.js";
import { html, nothing, render } from "../vendor/lit-html.js";

/**
 * @import { Words } from "../markup.js"
 *
 * @typedef {object} LessonControls what an exercise can do to its lesson
 * @property {(words: string) => void} tell
 * @property {(words: string) => void} nudge after a wrong answer
 * @property {() => void} pass
 * @property {() => void} redraw
 *
 * @typedef {object} Exercise one step, played with the game's own controls
 * @property {(passed: boolean) => unknown} stage
 * @property {(onward: unknown) => unknown} dock given the Next button, once the step is passed
 * @property {(event: KeyboardEvent) => boolean} key whether the key was used
 * @property {() => void} [enter] what Space and Enter do
 * @property {Words} spoken what the eye gets from the picture
 *
 * @typedef {object} Course
 * @property {{name: string, task: string, praise: string, isExtra?: boolean}[]} STEPS
 * @property {Words} KEYS
 * @property {string[]} RECAP
 * @property {(index: number, lesson: LessonControls) => Exercise} exercise
 * @property {Record<string, Partial<Course>>} [VARIATIONS] what is taught differently in each
 */

export class GameLesson extends HTMLElement {
  /** @type {Course | null} */
  #given = null;
  #index = 0;
  /** @type {Exercise | null} null after the last step */
  #exercise = null;
  #words = "";
  /** @type {"task" | "nudge" | "praise"} */
  #mood = "task";

  /** @param {Course} course */
  set course(course) {
    if (course === this.#given) return;
    this.#given = course;
    if (this.isConnected) this.#begin(0);
  }

  connectedCallback() {
    if (!this.#given) return;
    this.#begin(0);
    // In a dialog the lesson is all there is, so the keys work at once.
    if (this.closest("dialog")) {
      this.#root.setAttribute("autofocus", "");
      this.#root.focus();
    }
  }

  disconnectedCallback() {
    this.dispatchEvent(new Event("closed"));
  }

  get #steps() {
    return this.#course.STEPS.filter(({ isExtra }) => !(isExtra && this.hasAttribute("brief")));
  }

  get #course() {
    const course = /** @type {Course} */ (this.#given);
    return { ...course, ...course.VARIATIONS?.[this.getAttribute("variation") ?? ""] };
  }

  get #root() {
    return /** @type {HTMLElement} */ (this.querySelector(".lesson"));
  }

  /** @param {number} index */
  #begin(index) {
    const { STEPS, RECAP, exercise } = this.#course;
    const step = this.#steps[index];
    this.#index = index;
    if (!step) {
      this.#exercise = null;
      say([t("lesson-ready"), ...RECAP].join(" "));
      this.dispatchEvent(new Event("passed"));
      return this.#draw();
    }
    this.#exercise = exercise(STEPS.indexOf(step), {
      tell: (words) => this.#tell(words, "task"),
      nudge: (words) => {
        this.#tell(words, "nudge");
        this.#revealWords();
      },
      pass: () => {
        this.#tell(step.praise, "praise");
        say(t("lesson-go-on"));
      },
      redraw: () => this.#draw(),
    });
    [this.#words, this.#mood] = [step.task, "task"];
    this.#draw();
  }

  /** @param {Exercise} exercise */
  #introduction({ spoken }) {
    const step = t("lesson-step", { number: this.#index + 1, count: this.#steps.length });
    return [step, " ", this.#steps[this.#index].task, " ", spoken];
  }

  /** @param {string} words @param {"task" | "nudge" | "praise"} mood */
  #tell(words, mood) {
    [this.#words, this.#mood] = [words, mood];
    say(words);
    this.#draw();
  }

  /** With large text a lesson is taller than the screen, and its words may have scrolled away. */
  #revealWords() {
    this.querySelector(".lesson-words, h3")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} index */
  #goTo(index) {
    this.#begin(index);
    if (this.#exercise) say(this.#introduction(this.#exercise));
    this.#revealWords();
  }

  #next = () => this.#goTo(this.#index + 1);

  #done = () => this.dispatchEvent(new Event("done", { bubbles: true }));

  /** @param {KeyboardEvent} event */
  #key = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const exercise = this.#exercise;
    const passed = this.#mood === "praise";
    if (event.key === " " || event.key === "Enter") {
      if (event.repeat) return event.preventDefault();
      // These belong to a button that has the keyboard's focus, unless it is part of the board.
      const target = /** @type {Element} */ (event.target);
      if (target.matches("button[data-keyboard-focus]") && !target.closest(".lesson-stage")) return;
      event.preventDefault();
      if (!exercise) this.#done();
      else if (passed) this.#next();
      else exercise.enter?.();
    } else if (exercise && !passed) {
      if (exercise.key(event)) event.preventDefault();
    }
  };

  #draw() {
    const hadFocus = this.contains(document.activeElement);
    const exercise = this.#exercise;
    // The first step is read as the focus enters. If it were said, a page would say it unasked, and
    // a dialog would lose it in opening.
    const isOpening = this.#index === 0 && this.#mood !== "praise";
    const opening = exercise && isOpening ? this.#introduction(exercise) : nothing;
    render(
      html`<div class="lesson ${exercise ? "" : "over"}" role="application" aria-label=${t("lesson-label")}
        aria-describedby="lesson-opening" tabindex="0" @keydown=${this.#key}>
        ${this.#progress()} ${exercise ? this.#step(exercise) : this.#recap()}
      </div>
      <p id="lesson-opening" hidden>${opening}</p>`,
      this,
    );
    // The button that was pressed may be gone, and the keys must go on working.
    if (hadFocus && !this.contains(document.activeElement))
      this.#root.focus({ preventScroll: true });
  }

  #progress() {
    const passed = this.#index + (this.#mood === "praise" ? 1 : 0);
    return html`<ol class="lesson-steps" aria-label=${t("lesson-steps")}>
      ${this.#steps.map(
        ({ name }, index) => html`
          <li class=${index < passed ? "passed" : ""} aria-current=${index === this.#index ? "step" : nothing}>
            ${index < passed ? [icon("check"), html`<span class="unseen">${t("lesson-passed")}</span>`] : `${index + 1}.`} ${name}
          </li>`,
      )}
    </ol>`;
  }

  /** @param {Exercise} exercise */
  #step(exercise) {
    const passed = this.#mood === "praise";
    const onward = html`<button class="button green onward" @click=${this.#next}>${t("lesson-next")} ${icon("arrow")}</button>`;
    return html`
      <p class="lesson-words ${this.#mood}">${this.#words}</p>
      <measured-box class="lesson-stage">${exercise.stage(passed)}</measured-box>
      ${exercise.dock(passed ? onward : null)}
      <small class="lesson-keys">${this.#course.KEYS}</small>`;
  }

  #recap() {
    return html`<div class="lesson-recap">
      <span class="medal rank-1">${icon("check")}</span>
      <h3>${t("lesson-ready")}</h3>
      <ul>${this.#course.RECAP.map((sentence) => html`<li>${sentence}</li>`)}</ul>
      <div class="buttons">
        <button class="button" @click=${() => this.#goTo(0)}>${t("lesson-again")}</button>
        <button class="button green" @click=${this.#done}>${this.getAttribute("finish") ?? t("lesson-done")}</button>
      </div>
    </div>`;
  }
}

customElements.define("game-lesson", GameLesson);
