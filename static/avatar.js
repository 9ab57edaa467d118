// A player's color and emblem. templates/parts/avatar.html draws the same.

import { verbatim } from "./markup.js";
import { html } from "./vendor/lit-html.js";

/** @typedef {{color: string, emblem: string}} Avatar */

/** It goes beside a name, and so says nothing to a screen reader. Its size follows the type's.
 * @param {Avatar & {ghost?: boolean}} player */
export function avatar({ color, emblem, ghost }) {
  return html`<span class="avatar ${color}${ghost ? " ghost" : ""}" aria-hidden="true"><svg><use href="#emblem-${emblem}"></use></svg></span>`;
}

/** @param {Avatar & {name: string}} person */
export function avatarWithName(person) {
  return html`<span class="who">${avatar(person)}${verbatim(person.name)}</span>`;
}
