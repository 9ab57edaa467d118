// The code that plays the room's game. It is fetched while the lobby waits, so a start needs none.

import { GAMES, titleOf } from "../../games/catalog.js";

/**
 * @import { RoomView } from "../../wire.js"
 * @import { GameModule, Play, Room } from "../room.js"
 * @typedef {(room: Room<any, any>) => Play} MakePlay
 */

/** By title, which tells a game's variations apart. @type {Map<string, MakePlay | "coming">} */
const fetched = new Map();

/** Null until it has come. @param {RoomView} view @param {() => void} hasCome
 * @param {Pick<GameModule, "loadPlay"> & {name?: string}} source another way to play it has a name */
export function playMaker(view, hasCome, source = GAMES[view.game].module) {
  const title = `${titleOf(view)} ${source.name}`;
  const known = fetched.get(title);
  if (known) return typeof known === "function" ? known : null;
  fetched.set(title, "coming");
  source.loadPlay(view.settings).then(
    (makePlay) => {
      fetched.set(title, makePlay);
      hasCome();
    },
    // A browser never asks twice for a module. A ping shows that the server is there again.
    () => addEventListener("roomping", () => location.reload()),
  );
  return null;
}
