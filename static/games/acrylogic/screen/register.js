import { t } from "../../../i18n.js";
import { registerShow } from "../../../screen/shows.js";

for (const game of ["speed-painting", "relax-painting"]) {
  registerShow(game, {
    demo: () => [{ picture: "", caption: t("speed-goal") }],
    show: () => ({ scene: () => ({ title: t("site-name"), body: "" }), changed() {} }),
  });
}
