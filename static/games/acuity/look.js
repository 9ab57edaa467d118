// The geometry of tiles and boards, in SVG units. board.js and templates/parts/tiles.html both
// draw from this, and every color is in styles/tiles.css.
//
// A tile's letters run clockwise from its top left, as its `quarters` do. A turn cuts them after
// `cut` letters and swaps the two parts. The icons are ids in templates/parts/sprite.html.

// biome-ignore format: The server reads this value as JSON.
export default {
  "symbol": 10,
  "face": { "class": "tile", "x": 0.5, "y": 0.5, "width": 19, "height": 19, "rx": 2.2 },
  "quarters": [
    { "x": 0.4, "y": 0.4 }, { "x": 9.6, "y": 0.4 }, { "x": 9.6, "y": 9.6 }, { "x": 0.4, "y": 9.6 }
  ],
  "outline": { "class": "place", "rx": 3 },
  "badge": { "class": "turn-badge", "radius": 3 },
  "arrow": { "class": "pointer", "x": -2, "y": -2, "width": 4, "height": 4 },
  "turns": {
    "clockwise": { "cut": 3, "icon": "#redo" },
    "counterclockwise": { "cut": 1, "icon": "#undo" }
  }
};
