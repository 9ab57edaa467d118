import { registerShow } from "../../../screen/shows.js";
import { relaxDemo, speedDemo } from "./demo.js";
import { RelaxShow } from "./relax-show.js";
import { speedShow } from "./speed-show.js";

registerShow("speed-painting", { demo: speedDemo, show: speedShow });
registerShow("relax-painting", { demo: relaxDemo, show: (room) => new RelaxShow(room) });
