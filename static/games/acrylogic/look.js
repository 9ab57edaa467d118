// How paints and marks are written. grid.js and templates/parts/grid.html both draw from this,
// and every size is in styles/grid.css.
//
// Color is never the only signal, so each has a letter. Black is K, as printers have it, and a
// lone O would read as 0. The shapes are ids in templates/parts/sprite.html.

// biome-ignore format: The server reads this value as JSON.
export default {
  "letters": {
    "yellow": "Y", "blue": "B", "red": "R", "white": "W", "black": "K",
    "green": "G", "orange": "Or", "purple": "P"
  },
  "shapes": { "sum": "#label", "mix": "#dab", "cross": "#cross" }
};
