"""What must hold of a page's words: none is left in English, and none is cut off."""

import re
from urllib.parse import parse_qsl, urlencode, urlsplit

from tests.support.pseudo_language import PSEUDO

_TEXTS = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const shown = [], labels = [document.title];
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    if (parentElement.closest("script, style, noscript, textarea, [translate=no]")) continue;
    // These can hold only plain text, and so cannot mark a name.
    (parentElement.closest("option, title") ? labels : shown).push(data);
  }
  for (const name of ["aria-label", "aria-description", "title", "alt", "placeholder", "label"]) {
    for (const one of document.querySelectorAll(`[${name}]`)) {
      if (name !== "placeholder" || one.translate) labels.push(one.getAttribute(name));
    }
  }
  return [shown, labels];
}"""

_BROKEN_WORDS = r"""(holders) => holders.flatMap((holder) => {
  const walker = document.createTreeWalker(holder, NodeFilter.SHOW_TEXT);
  const range = new Range(), broken = [];
  while (walker.nextNode()) {
    const text = walker.currentNode, verbatim = text.parentElement.closest("[translate=no]");
    if (text.parentElement.closest(".unseen") || (verbatim && verbatim !== holder)) continue;
    for (const { 0: word, index } of text.data.matchAll(/\p{L}+/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = new Set([...range.getClientRects()].map(({ top }) => top));
      if (lines.size > 1) broken.push(`breaks in two: ${word}`);
    }
  }
  return broken;
})"""

_CUT_OFF = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = new Range(), cut = [];
  const spills = (text, box, across) => across
    ? text.left < box.left - 2 || text.right > box.right + 2
    : text.top < box.top - text.height / 3 || text.bottom > box.bottom + text.height / 3;
  const isCut = (text, element, across) => {
    let isBadge = false;
    for (let one = element; one !== document.body; one = one.parentElement) {
      const style = getComputedStyle(one), overflow = across ? style.overflowX : style.overflowY;
      const isOnlySpoken = style.clipPath === "inset(50%)";
      if (isOnlySpoken || ["auto", "scroll"].includes(overflow)) return false;
      const confines = overflow !== "visible" || (!isBadge && one.matches("button, .button"));
      isBadge ||= style.position === "absolute";
      if (confines && spills(text, one.getBoundingClientRect(), across)) return true;
    }
    return across && spills(text, { left: 0, right: document.documentElement.clientWidth }, true);
  };
  while (walker.nextNode()) {
    const { data, parentElement: element } = walker.currentNode;
    if (!data.trim() || element.closest("[translate=no]")) continue;
    if (!element.checkVisibility({ visibilityProperty: true })) continue;
    range.selectNode(walker.currentNode);
    const lines = [...range.getClientRects()].filter(({ width }) => width);
    if (lines.some((line) => isCut(line, element, true) || isCut(line, element, false)))
      cut.push(`${element.parentElement.className} > ${element.className}: ${data.trim()}`);
  }
  const root = document.documentElement;
  return root.scrollWidth > root.clientWidth ? [...cut, "the page scrolls sideways"] : cut;
}"""

_UNFOLD = "() => { for (const one of document.querySelectorAll('details')) one.open = true; }"
_PLAIN_WORD = re.compile(r"\b(?!(?:Or|[RYGB]{4})\b)[A-Za-z]{2,}\b")
"""The letters of paints are no word, nor are the four of a tile."""


def texts_of(page):
    """All that a translator would translate: what is shown, and what can only be plain text."""
    page.evaluate(_UNFOLD)
    return page.evaluate(_TEXTS)


def broken_words(page, selector):
    """A name counts only if the selector is for names, since one can be of any length."""
    return page.locator(selector).evaluate_all(_BROKEN_WORDS)


def cut_off(page):
    return [f"is cut off: {text[:120]}" for text in dict.fromkeys(page.evaluate(_CUT_OFF))]


def faults_in_pseudo_language(page, server):
    assert page.locator("html").get_attribute("lang") == PSEUDO
    shown, labels = texts_of(page)
    typed = server.sql(
        "SELECT name FROM players UNION SELECT title FROM magazines UNION SELECT code FROM rooms"
        " UNION SELECT name FROM clubs"
    )
    verbatim = {word for (text,) in typed for word in _PLAIN_WORD.findall(text)}
    english = [text.strip() for text in shown if _PLAIN_WORD.search(text)]
    english += [text for text in labels if set(_PLAIN_WORD.findall(text)) - verbatim]
    return [f"is not translated: {text[:120]}" for text in dict.fromkeys(english)] + cut_off(page)


def faults_in_twin(person, viewport):
    """Of the same page in a second tab, in the pseudo-language. A room's menu is opened too."""
    address = urlsplit(person.page.url)
    query = dict(parse_qsl(address.query), language=PSEUDO)
    query.pop("start", None)
    twin, faults = person.second_tab, []
    twin.on("pageerror", note := lambda error: faults.append(str(error)))
    twin.set_viewport_size(viewport)
    twin.goto(f"{address.path}?{urlencode(query)}")
    if is_room := twin.locator("#room").count():
        twin.locator("#room main").wait_for()
    faults += faults_in_pseudo_language(twin, person.server)
    if is_room and (menu := twin.locator(".bar > button")).count():
        menu.last.dispatch_event("click")
        faults += faults_in_pseudo_language(twin, person.server)
    twin.remove_listener("pageerror", note)
    twin.evaluate("sessionStorage.clear()")
    twin.goto("about:blank")
    person.page.bring_to_front()
    return list(dict.fromkeys(faults))
