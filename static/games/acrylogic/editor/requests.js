// What the editor asks of the server.

/**
 * @import { GridView, MarkView, RefusedFrame } from "../../../wire.js"
 * @import { Square } from "../paints.js"
 * @typedef {Pick<RefusedFrame, "reason" | "message">} Refusal
 * @typedef {{solutions?: number, level?: string, squares?: Square[], marks?: MarkView[], message?: string}} Diagnosis
 */

import { t } from "../../../i18n.js";
import { pagePlayer } from "../../../storage.js";
import { fingerprint } from "./draft.js";

const CHECK_WITHIN_MS = 15_000;
const SAVE_WITHIN_MS = 90_000;
const ASK_AGAIN_MS = 3000;

/** @param {string} url @param {unknown} body @param {number} withinMs */
function post(url, body, withinMs) {
  // Older browsers have no AbortSignal.timeout.
  const deadline = new AbortController();
  setTimeout(() => deadline.abort(), withinMs);
  return fetch(url, {
    method: "POST",
    headers: { "Content-Type": "application/json", Accept: "application/json" },
    body: JSON.stringify(body),
    signal: deadline.signal,
  });
}

/** @param {string} base @param {{id: string | null} & Record<string, unknown>} magazine
 * @returns {Promise<{url: string} | Refusal>} */
export async function requestSave(base, magazine) {
  // A new magazine has no owner yet, and must not go to a player whom another tab has switched to.
  const url = `${base}/magazines/save${magazine.id ? "" : `?as=${pagePlayer}`}`;
  try {
    const response = await post(url, magazine, SAVE_WITHIN_MS);
    if (response.ok) return { url: response.url };
    const { reason, message } = await response.json();
    return { reason, message };
  } catch {
    return { reason: "unreachable", message: t("editor-not-saved") };
  }
}

/** Has the grid on show checked, one request at a time, until there is an answer about it. */
export class Checker {
  /** @type {{about: string, diagnosis: Diagnosis, isFinal: boolean} | null} */
  #answer = null;
  #isAsking = false;
  #retry = 0;

  /** @param {string} base @param {() => GridView} shown @param {() => void} answered */
  constructor(base, shown, answered) {
    this.url = `${base}/magazines/diagnose`;
    this.shown = shown;
    this.answered = answered;
    addEventListener("online", () => this.check());
  }

  /** Null until the server has answered about the grid just as it is. */
  get diagnosis() {
    return this.#answer?.about === fingerprint([this.shown()]) ? this.#answer.diagnosis : null;
  }

  async check() {
    if (this.#isAsking || (this.diagnosis && this.#answer?.isFinal)) return;
    clearTimeout(this.#retry);
    this.#isAsking = true;
    do this.#answer = await this.#ask(this.shown());
    while (!this.diagnosis);
    this.#isAsking = false;
    if (!this.#answer.isFinal) this.#retry = setTimeout(() => this.check(), ASK_AGAIN_MS);
    this.answered();
  }

  /** @param {GridView} grid */
  async #ask(grid) {
    const about = fingerprint([grid]);
    try {
      const response = await post(this.url, grid, CHECK_WITHIN_MS);
      const isFinal = response.ok || response.status === 422;
      return { about, diagnosis: await response.json(), isFinal };
    } catch {
      return { about, diagnosis: { message: t("editor-not-checked") }, isFinal: false };
    }
  }
}
