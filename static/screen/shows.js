// What a game gives the big screen, and where it registers that.
//
// The screen is 64 by 36 rem at any resolution, where 1 rem is 30 px at 1920×1080. Below the top
// bar a scene has 60 by 30 rem. No text is smaller than 1 rem, and nothing scrolls.

/**
 * @import { Words } from "../markup.js"
 * @import { Room } from "../room/room.js"
 * @import { Stopwatch, Timer } from "../room/socket/timer.js"
 *
 * @typedef {object} Scene one moment on the big screen
 * @property {unknown} title
 * @property {Timer | Stopwatch | null} [clock]
 * @property {unknown} body
 * @property {boolean} [showsCode] its body has the room's code, so the top bar need not
 *
 * @typedef {object} Show one game, as the big screen tells it
 * @property {() => Scene} scene for every phase of play
 * @property {(before: any) => void} changed a new view has been drawn: time for sounds and motion
 * @property {() => Scene | null} [lastMoment] once the game is over, this comes before its result
 *   for as long as it gives a scene
 * @property {() => {headline: Words, body: unknown}} [ending] in place of a ranking. Its body has
 *   39 by 21 rem
 * @property {(player: any) => Words} [rankNote] why a score does not explain this player's rank
 *
 * @typedef {object} Step one picture of how a game is played
 * @property {unknown} picture it fills a square of 12 rem
 * @property {Words} caption
 *
 * @typedef {object} NextStep what a host can press to move a game on
 * @property {string} label
 * @property {{type: string} & Record<string, unknown>} sends the command
 *
 * @typedef {object} ShowModule
 * @property {(settings: any) => Step[]} demo the lobby goes round and round these
 * @property {(room: Room<any>) => Show} show
 * @property {(view: any) => NextStep | null} [nextStep] for a host who runs the room from the screen
 */

/** @type {Record<string, ShowModule>} */
export const SHOWS = {};

/** Each game's screen script calls this, before the room is drawn.
 * @param {string} game @param {ShowModule} module */
export function registerShow(game, module) {
  SHOWS[game] = module;
}
