// Movement that explains a change: rows change places, newcomers pop in, and winnings fly.

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const SPRING = "cubic-bezier(0.3, 1.5, 0.5, 1)";

/** @type {Map<string, {x: number, y: number}>} */
let places = new Map();

/** Where the layout has put it, whatever animation may be moving it. @param {HTMLElement} element */
function placeOf(element) {
  return { x: element.offsetLeft, y: element.offsetTop };
}

/** After a draw: each element with `data-glide` glides from where the one with that value was, and
 * pops in if there was none. @param {HTMLElement} root */
export function glide(root) {
  if (stillness.matches) return;
  const before = places;
  const elements = /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll("[data-glide]"));
  places = new Map([...elements].map((one) => [one.dataset.glide ?? "", placeOf(one)]));
  for (const element of elements) {
    const key = element.dataset.glide ?? "";
    const [from, to] = [before.get(key), places.get(key)];
    if (!from) {
      const pop = [{ transform: "scale(0.4)", opacity: 0 }, { opacity: 1 }];
      element.animate(pop, { duration: 450, easing: SPRING });
    } else if (to && (from.x !== to.x || from.y !== to.y)) {
      const start = { transform: `translate(${from.x - to.x}px, ${from.y - to.y}px)` };
      element.animate([start, { transform: "none" }], { duration: 700, easing: "ease-in-out" });
    }
  }
}

/** Sends a copy of one element to another. It waits for the draw, and needs both to be in it.
 * @param {string} what @param {string} where both are selectors @param {number} [delayMs] */
export function fly(what, where, delayMs = 0) {
  requestAnimationFrame(() => {
    const [source, target] = [document.querySelector(what), document.querySelector(where)];
    if (!source || !target || stillness.matches) return;
    const [from, to] = [source.getBoundingClientRect(), target.getBoundingClientRect()];
    const flyer = document.createElement("div");
    flyer.className = "flyer";
    flyer.append(source.cloneNode(true));
    const box = { left: from.x, top: from.y, width: from.width, height: from.height };
    for (const [name, px] of Object.entries(box)) flyer.style.setProperty(name, `${px}px`);
    flyer.style.font = getComputedStyle(source).font;
    document.getElementById("cheers")?.append(flyer);
    const x = to.x + to.width / 2 - from.x - from.width / 2;
    const y = to.y + to.height / 2 - from.y - from.height / 2;
    const arrival = `translate(${x}px, ${y}px) scale(${Math.min(1, to.height / from.height)})`;
    const flight = [
      { transform: "none", opacity: 1 },
      { transform: "scale(1.25)", opacity: 1, offset: 0.25 },
      { transform: arrival, opacity: 1 },
    ];
    const timing = { duration: 800, delay: delayMs, easing: "ease-in" };
    flyer.animate(flight, timing).onfinish = () => flyer.remove();
  });
}
