// Filling the whole display, where the browser allows it.

import { t } from "../i18n.js";

export function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

export function fullScreenLabel() {
  return t("screen-full-screen", { isOn: !!document.fullscreenElement });
}
