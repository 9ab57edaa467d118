"""What must hold of every screen: it fits in any language and size, stays put, and passes axe."""

import os
import re
from pathlib import Path

from tests.support.big_screen import SOFA_FAULTS
from tests.support.large_text import doubled_text, faults_at
from tests.support.wording import faults_in_twin

DEVICES = {
    "phone": {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True},
    "sideways": {"viewport": {"width": 640, "height": 360}, "has_touch": True, "is_mobile": True},
    "laptop": {"viewport": {"width": 1280, "height": 720}},
    "tv": {"viewport": {"width": 1920, "height": 1080}},
}

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"

_OVERFLOW = """() => {
  const room = document.querySelector("#room"), root = room ?? document.documentElement;
  const down = room ? root.scrollHeight - root.clientHeight : 0;
  return [root.scrollWidth - root.clientWidth, down];
}"""

# A room changes all the time, so test_layout_shift.py follows its buttons instead.
_SHIFTED = """() => {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: "layout-shift", buffered: true });
  const shifts = document.querySelector("#room") || window.inspected ? [] : observer.takeRecords();
  observer.disconnect();
  window.inspected = true;
  return shifts.filter((shift) => !shift.hadRecentInput)
    .flatMap(({ sources }) => sources.map(({ node }) => node?.outerHTML?.slice(0, 80)));
}"""

_VIOLATIONS = """async (options) => {
  const folded = [...document.querySelectorAll("details:not([open])")];
  for (const one of folded) one.open = true;
  // No rule in use reads the style sheets, and no selector is reported.
  const lean = { preload: { assets: ["media"] }, selectors: false, resultTypes: ["violations"] };
  const { violations } = await axe.run({ ...lean, ...options });
  for (const one of folded) one.open = false;
  return violations.flatMap(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`);
}"""

_TEXT_SIZE = "parseFloat(getComputedStyle(document.body).fontSize)"
_LEAST_DOUBLED_PX = 2 * 14  # A phone that is held sideways has the smallest type.

_audited = set()


def inspect(person, name, *, as_pdf, with_twin):
    """Faults go into the person's errors, so that one run shows them all."""
    _check_fit(person, name, person.device)
    person.errors += [f"{name} shifts: {what}" for what in person.page.evaluate(_SHIFTED)]
    # The rest is slow, and the markup is the same in every round.
    if (screen := (re.sub(r"-\d", "", name), person.name)) in _audited:
        return
    _audited.add(screen)
    if folder := os.environ.get("SCREENSHOTS"):
        _photograph(person, name, Path(folder), as_pdf)
    # A burning fuse would be drawn sixty times a second all through the checks.
    person.page.emulate_media(reduced_motion="reduce")
    if AXE.exists():
        _audit(person, name)
    if person.page.locator(".screen").count():
        person.errors += [f"{name} {fault}" for fault in person.page.evaluate(SOFA_FAULTS)]
    elif person.device != "tv":
        _check_large_text(person, name, folder)
    if with_twin:
        viewport = DEVICES["tv" if person.device == "tv" else "phone"]["viewport"]
        person.errors += [f"{name} {fault}" for fault in faults_in_twin(person, viewport)]
    person.page.emulate_media(**person.media)


def _check_fit(person, name, device):
    if person.page.evaluate(_OVERFLOW) != [0, 0]:
        person.errors.append(f"{name} scrolls on a {device}")


def _check_large_text(person, name, folder):
    page = person.page
    with doubled_text(page):
        for device in ("phone", "sideways"):
            faults = faults_at(page, DEVICES[device]["viewport"])
            if (size := page.evaluate(_TEXT_SIZE)) < _LEAST_DOUBLED_PX:
                faults.append(f"has text of only {size} px")
            person.errors += [f"{name}, {device} with large text, {fault}" for fault in faults]
            if folder:
                path = Path(folder) / f"{name}-{person.name}-{device}-large-text.png"
                # For one of the full page, Chromium would go back to its usual size of text.
                page.screenshot(path=path)


def _photograph(person, name, folder, as_pdf):
    page = person.page
    for index, (device, options) in enumerate(DEVICES.items()):
        page.set_viewport_size(options["viewport"])
        page.emulate_media(color_scheme=("light", "dark")[index % 2])
        page.screenshot(path=folder / f"{name}-{person.name}-{device}.png", animations="disabled")
        _check_fit(person, name, device)
    page.set_viewport_size(DEVICES[person.device]["viewport"])
    page.emulate_media(**person.media)
    if as_pdf:
        page.pdf(path=folder / f"{name}.pdf", format="A4")


def _audit(person, name):
    page = person.page
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())  # The page's policy would refuse a script tag.
    # Only colors differ between the themes.
    for theme, rules in (("light", {}), ("dark", {"runOnly": ["color-contrast"]})):
        page.emulate_media(color_scheme=theme)
        person.errors += [f"{name}, {theme}: {one}" for one in page.evaluate(_VIOLATIONS, rules)]
    page.emulate_media(color_scheme=person.media["color_scheme"])
