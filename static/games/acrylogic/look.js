// The shapes of marks, which are ids in templates/parts/sprite.html. grid.js and
// templates/parts/grid.html both draw from this, and every size is in styles/grid.css.

// biome-ignore format: The server reads this value as JSON.
export default {
  "shapes": { "sum": "#label", "mix": "#dab", "cross": "#cross" }
};
