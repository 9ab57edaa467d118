import { register } from "../catalog.js";
import * as relaxPainting from "./relax-game.js";
import * as speedPainting from "./speed-game.js";

register("speed-painting", speedPainting);
register("relax-painting", relaxPainting);
