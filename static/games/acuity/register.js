import { register } from "../catalog.js";
import * as acuity from "./game.js";

const FOR_GROUPS = ["standard", "points", "race", "cooperative"];

register(
  "acuity",
  acuity,
  FOR_GROUPS.map((variation) => ({ variation })),
);
