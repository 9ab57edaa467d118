import { register } from "../catalog.js";
import * as acuity from "./game.js";

register("acuity", acuity);
