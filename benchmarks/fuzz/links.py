"""The requests that a page offers: its links, and its forms as each button would send them."""

from dataclasses import dataclass, field
from html.parser import HTMLParser
from urllib.parse import parse_qsl, urljoin, urlsplit

Fields = list[tuple[str, list[str]]]
"""Each one's name, which may repeat, and the values that the page offers for it."""


@dataclass(frozen=True, slots=True)
class Link:
    method: str
    path: str
    query: Fields
    form: Fields = field(default_factory=list)
    is_json: bool = False


def link_to(address: str, method: str = "GET") -> Link:
    parts = urlsplit(address)
    return Link(method, parts.path, [(name, [value]) for name, value in parse_qsl(parts.query)])


def links_in(page: str, path: str) -> list[Link]:
    reader = _Reader(path)
    reader.feed(page)
    return reader.links


class _Reader(HTMLParser):
    def __init__(self, path: str) -> None:
        super().__init__()
        self.links: list[Link] = []
        self._path = path
        self._fields: Fields = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        match tag, given:
            case "a", {"href": address}:
                self.links.append(link_to(urljoin(self._path, address)))
            case "form", _:
                method = given.get("method", "get").upper()
                form = link_to(urljoin(self._path, given.get("action", "")), method)
                self.links.append(form)
                self._fields = form.form if method == "POST" else form.query
            case "option", {"value": value} if self._fields:
                self._fields[-1][1].append(value)
            case "input" | "button" | "select" | "textarea", {"name": name}:
                is_choice = tag == "button" or given.get("type") == "radio"
                if not (is_choice and self._fields and self._fields[-1][0] == name):
                    self._fields.append((name, []))
                if given.get("value"):
                    self._fields[-1][1].append(given["value"])
                elif given.get("type") == "number":
                    self._fields[-1][1].extend(("", "1", "2", "3"))
            case _:
                pass
