"""What must hold of a screen at twice the text size: all is readable and within reach."""

from contextlib import contextmanager
from pathlib import Path

from tests.support.wording import cut_off

_FAULTS = Path(__file__).with_suffix(".js").read_text()

# It gives a function that puts back what the check disturbs, so that the story can go on.
_UNFOLD = """() => {
  const folded = [...document.querySelectorAll("details:not([open])")];
  const places = [...document.querySelectorAll("*")]
    .map((one) => [one, one.scrollLeft, one.scrollTop]);
  for (const one of folded) one.open = true;
  return () => {
    for (const one of folded) one.open = false;
    for (const [one, left, top] of places) one.scrollTo({ left, top, behavior: "instant" });
  };
}"""

# Boards are measured as a frame is drawn. An observer reports after that, even if a test has
# stopped the page's clock, and with it requestAnimationFrame.
_NEXT_FRAME = """() => new Promise((resolve) => {
  const observer = new IntersectionObserver(() => resolve(observer.disconnect()));
  observer.observe(document.body);
})"""


@contextmanager
def doubled_text(page):
    """As the browser's own setting does it, which media queries in rem follow too."""
    viewport, restore = page.viewport_size, page.evaluate_handle(_UNFOLD)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32, "fixed": 26}})
    yield
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 16, "fixed": 13}})
    devtools.detach()
    _resize(page, viewport)
    restore.evaluate("(restore) => restore()")


def faults_at(page, viewport):
    _resize(page, viewport)
    return cut_off(page) + list(dict.fromkeys(page.evaluate(_FAULTS)))


def _resize(page, viewport):
    page.set_viewport_size(viewport)
    page.evaluate(_NEXT_FRAME)
