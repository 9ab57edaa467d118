import { registerShow } from "../../../screen/shows.js";
import { relaxDemo, speedDemo } from "./demo.js";
import { relaxStep, speedStep } from "./next-step.js";
import { RelaxShow } from "./relax-show.js";
import { speedShow } from "./speed-show.js";
import { timeTrialShow } from "./time-trial-show.js";

registerShow("speed-painting", {
  demo: speedDemo,
  show: (room) => (room.view.settings.time_trial ? timeTrialShow(room) : speedShow(room)),
  nextStep: speedStep,
});
registerShow("relax-painting", {
  demo: relaxDemo,
  show: (room) => new RelaxShow(room),
  nextStep: relaxStep,
});
