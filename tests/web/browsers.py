"""A browser without scripts, and reading what it is shown."""

import html
import re

import httpx

from server.web.security.identity import COOKIE
from tests.support.clients import Guest


class Browser(httpx.Client):
    """Keeps its own cookies and follows redirects. Given a guest, it is signed in as them."""

    def __init__(self, site, guest=None):
        # Loading the certificates would take longer than most tests, and these use plain http.
        super().__init__(
            base_url=site.url, trust_env=False, follow_redirects=True, timeout=60, verify=False
        )
        self.site = site
        if guest:
            self.cookies.set(COOKIE, guest.token, domain="127.0.0.1")

    @property
    def token(self):
        return self.cookies.get(COOKIE)

    @property
    def guest(self):
        """Whoever the masthead says is signed in, or None."""
        me = re.search(r'class="me" href="/players/(\w+)"><bdi[^>]*>(.*?)<', self.page("/nights"))
        return me and Guest(self.site, self.token, id=me[1], name=html.unescape(me[2]))

    def submit(self, path, **fields):
        return self.post(path, data=fields)

    def page(self, path):
        response = self.get(path)
        assert response.status_code == 200, (path, words(response.text))
        return response.text

    def read(self, path):
        return words(self.page(path))


def words(markup):
    """What a reader sees, on one line."""
    main = markup.partition("<main")[2].partition(">")[2] or markup
    spaced = re.sub("<[^>]*>", " ", re.sub("</?(a|abbr|bdi)( [^>]*)?>", "", main))
    return " ".join(html.unescape(spaced).split())


def problem(response):
    """The status of a form that came back, and the sentence that says why."""
    found = re.search('class="problem"[^>]*>(.*?)</p>', response.text)
    return response.status_code, found and html.unescape(found[1])


def reason(response):
    return response.status_code, response.json()["reason"]


def links(markup, pattern):
    return [html.unescape(link) for link in re.findall(f'href="({pattern})"', markup)]
