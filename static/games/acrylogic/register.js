import { register } from "../catalog.js";
import * as relaxPainting from "./relax-painting.js";
import * as speedPainting from "./speed-painting.js";

register("speed-painting", speedPainting);
register("relax-painting", relaxPainting);
