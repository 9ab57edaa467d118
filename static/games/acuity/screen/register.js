import { t } from "../../../i18n.js";
import { registerShow } from "../../../screen/shows.js";

registerShow("acuity", {
  demo: () => [{ picture: "", caption: t("acuity-find-each") }],
  show: () => ({ scene: () => ({ title: t("site-name"), body: "" }), changed() {} }),
});
