import { registerShow } from "../../../screen/shows.js";
import { relaxDemo, speedDemo } from "./demo.js";
import { relaxStep, speedStep } from "./next-step.js";
import { RelaxShow } from "./relax-show.js";
import { speedShow } from "./speed-show.js";

registerShow("speed-painting", { demo: speedDemo, show: speedShow, nextStep: speedStep });
registerShow("relax-painting", {
  demo: relaxDemo,
  show: (room) => new RelaxShow(room),
  nextStep: relaxStep,
});
