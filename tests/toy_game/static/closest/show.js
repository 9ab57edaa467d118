import { t } from "../i18n.js";
import { registerShow } from "../screen/shows.js";
import { headline } from "../screen/widgets.js";

registerShow("closest", {
  demo: () => [{ picture: "?", caption: t("closest-goal") }],
  show: () => ({
    scene: () => ({ title: t("closest-title"), body: headline(t("closest-guess")) }),
    changed() {},
  }),
});
