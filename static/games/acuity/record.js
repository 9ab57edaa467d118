// What a finished solitaire or cooperative game did for the records.

import { html } from "../../vendor/lit-html.js";

/** @param {import("../../room/table.js").Table<any>} table @param {(value: number) => string} inWords */
export function recordNote({ view, site }, inWords) {
  const { record } = view.summary;
  if (!record)
    return html`<small>Records need the whole pile, played to its end at a person’s pace, with no help.</small>`;
  return html`<p class="status">
    ${record.is_new ? html`<span class="gain">A new best!</span>` : `Your best is ${inWords(record.best)}.`}
    <a href="${site.base}/records?contest=${record.contest}">See the records</a>
  </p>`;
}
