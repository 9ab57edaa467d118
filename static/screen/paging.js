// Nobody can scroll a TV, so a long list turns its own pages.

import { html, nothing } from "../vendor/lit-html.js";
import { timeline } from "./timeline.js";

export const PAGE_MS = 5000;

/** @param {number} count @param {number} perPage */
export function pageCount(count, perPage) {
  return Math.max(1, Math.ceil(count / perPage));
}

/** Pages are filled evenly. @param {number} count @param {number} perPage */
export function pageSize(count, perPage) {
  return Math.ceil(count / pageCount(count, perPage));
}

/** The page that is up now, and dots that say which it is.
 * @template T @param {string} key a new one starts from the first page
 * @param {T[]} all @param {number} perPage */
export function paged(key, all, perPage) {
  const pages = pageCount(all.length, perPage);
  const size = pageSize(all.length, perPage);
  const page = pages > 1 ? timeline(`pages ${key}`).steps(PAGE_MS) % pages : 0;
  return { items: all.slice(page * size, (page + 1) * size), size, dots: dots(page, pages) };
}

/** @param {number} current @param {number} count */
export function dots(current, count) {
  if (count < 2) return nothing;
  return html`<span class="dots" aria-hidden="true">
    ${Array.from({ length: count }, (_, index) => html`<i class=${index === current ? "current" : ""}></i>`)}
  </span>`;
}
