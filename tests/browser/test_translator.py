"""A browser's own translator, for languages that we do not have, must not break a room."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.answers import right_matches, solve, spoiled, wrong_match
from tests.support.browsing import sit_through
from tests.support.stopped_clock import stop_clock, take_clock
from tests.support.waiting import eventually

# As Chrome does, it swaps each text node for two <font> elements, and again after each change.
TRANSLATOR = """() => {
  window.translated = new Set();
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes) {
      if (!node.data.trim() || node.parentElement.closest("[translate=no], font, script, noscript"))
        continue;
      const [outer, inner] = [0, 1].map(() => document.createElement("font"));
      inner.append(node.data);
      outer.append(inner);
      node.replaceWith(outer);
      translated.add(node.data.trim());
    }
  };
  const changes = { childList: true, characterData: true, subtree: true };
  new MutationObserver(translate).observe(document.body, changes);
  translate();
}"""

WORDS = """(room) => {
  const copy = room.cloneNode(true);
  for (const clock of copy.querySelectorAll("time-left")) clock.remove();
  return copy.textContent;
}"""


class Table:
    """Two players and a big screen with translators, and a screen with none to compare with."""

    def __init__(self, person, title):
        self.ada, self.ben = person("Ada", "phone"), person("Ben")
        self.tv, self.plain = person("TV"), person("Plain")
        for player in (self.ada, self.ben):
            take_clock(player.page)
        link = self.ada.host(title)
        self.code = link.rpartition("/")[2]
        for screen in (self.tv, self.plain):
            stop_clock(screen.page)  # Or the two would be at different moments of a scene.
            screen.page.goto(f"{link}/screen")
            screen.sees("1 player")
        for one in (self.ada, self.tv):
            one.page.evaluate(TRANSLATOR)
        self.ben.join(link)
        self.ben.page.evaluate(TRANSLATOR)
        self.shows("2 players")

    def shows(self, words):
        self.tv.sees(words)
        translated, plain = (one.page.locator("#room") for one in (self.tv, self.plain))
        eventually(lambda: translated.evaluate(WORDS) == plain.evaluate(WORDS))
        for one in (self.ada, self.ben, self.tv):
            expect(one.page.locator(":is(.figure, time-left, bdi, .avatar) font")).to_have_count(0)

    def after(self, seconds):
        sit_through(seconds, self.ada, self.ben, self.tv, self.plain)

    def ticks(self):
        clock = self.ada.page.get_by_role("timer")
        for _ in range(2):
            expect(clock).not_to_have_text(clock.inner_text())

    def kept_names_the_code_and_letters(self):
        # A key's cap or a paint's letter stands alone, as each letter of the code does.
        untouchable = re.compile(rf"\b(Ada|Ben|{self.code})\b|^([A-Z]|Or)$")
        for one in (self.ada, self.ben, self.tv):
            texts = one.page.evaluate("[...translated]")
            assert len(texts) > 10
            assert list(filter(untouchable.search, texts)) == []


@pytest.fixture
def table(person):
    return lambda title: Table(person, title)


def test_speed_painting_goes_on_under_a_translator(table):
    room = table("Speed Painting")
    ada, ben = room.ada, room.ben
    ada.choose("Grids", "One 3×3")
    ben.open_more()
    ben.sees("One 3×3")
    ada.start()
    room.ticks()
    squares = spoiled(solve(ada.view()), 2)
    ada.paint(squares[:1])
    ada.sees("8 squares to go")
    ada.paint(squares[1:])
    ada.wait(30)
    ada.press("Announce!")
    room.shows("Brushes down!")
    for seconds, words in ((6, "The solution"), (4, "2 errors"), (3, "This grid beat everyone!")):
        room.after(seconds)
        room.shows(words)
    expect(ben.page.locator(".players .figure")).to_have_text(["−1", "0"])
    ada.press("Final ranking")
    room.shows("Ben wins!")
    ada.press("End the night")
    ada.confirm("End the night")
    room.shows("And the night goes to…")
    room.after(10)
    room.shows("Ben wins the night!")
    ada.sees("Ben wins the night!")
    room.kept_names_the_code_and_letters()


def test_relax_painting_goes_on_under_a_translator(table):
    room = table("Speed Painting")
    ada, ben = room.ada, room.ben
    ada.choose("Game", "Relax Painting")
    room.shows("Relax Painting")
    ada.press("Start the game")
    ada.press("Hint")
    ada.settle()
    squares = solve(ada.view())
    ben.paint(squares)
    room.shows("Solved")
    ada.sees("Solved")
    room.kept_names_the_code_and_letters()


def test_acuity_goes_on_under_a_translator(table):
    room = table("Acuity")
    ada, ben = room.ada, room.ben
    ada.choose("Tiles", "5 tiles")
    ada.start()
    for score in range(1, 6):
        ada.press("Flip")
        room.shows("Find this!" if score < 5 else "The last tile!")
        ada.wait(3)
        if score == 1:
            ben.press("I see it!")
            ben.show(wrong_match(ben.view()))
            ben.sees("You sit out")
        ada.press("I see it!")
        ada.show(right_matches(ada.view())[0])
        expect(ben.page.locator(".figure").first).to_have_text(str(score))
        room.shows("Ada wins it!")
    room.after(5)
    room.shows("Ada wins!")
    room.kept_names_the_code_and_letters()
