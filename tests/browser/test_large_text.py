"""The check that every screen gets at twice the text size finds what it is meant to find."""

from tests.support.large_text import doubled_text, faults_at
from tests.support.screens import DEVICES

# Each of these is sound at the usual size, and breaks when a rem is twice as long.
BREAKAGES = {
    "the page scrolls sideways": "<p style='width: 15rem'>Wide</p>",
    "is cut off": "<p style='height: 20px; overflow: hidden'>Tall</p>",
    "overlaps": "<p style='height: 12px; margin: 0'>One</p><p style='margin: 0'>Two</p>",
    "is off the screen": "<button style='position: fixed; top: 25rem'>Low</button>",
    "is covered": """<button style='margin-top: 100px'>Under</button>
        <div style='position: fixed; inset: 0; height: 5rem'></div>""",
    "cannot reach": """<div style='height: 100px; overflow: hidden'>
        <input style='margin-top: 4rem'></div>""",
}


def test_the_check_finds_each_kind_of_fault_and_leaves_the_page_as_it_was(person):
    page, phone = person("Ada").page, DEVICES["phone"]["viewport"]
    for fault, markup in BREAKAGES.items():
        page.set_content(f"<!doctype html>{markup}")
        assert faults_at(page, phone) == []
        with doubled_text(page):
            assert page.evaluate("matchMedia('(max-width: 12rem)').matches")
            assert fault in "\n".join(faults_at(page, phone))
        assert faults_at(page, phone) == []
