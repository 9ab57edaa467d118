"""The lightest HTTP client that will pass for a browser, for the reason in light_socket.py.

It reads only what our server sends: answers with a length, or with no body.
"""

import asyncio
import gzip
from dataclasses import dataclass
from urllib.parse import urlsplit


@dataclass(frozen=True, slots=True)
class Answer:
    headers: dict[str, str]
    body: bytes

    @property
    def text(self) -> str:
        is_packed = self.headers.get("content-encoding") == "gzip"
        return (gzip.decompress(self.body) if is_packed else self.body).decode()


class LightBrowser:
    """It keeps its cookies, and one connection for as long as the server does."""

    _reader: asyncio.StreamReader

    def __init__(self, url: str, address: str) -> None:
        self._server = urlsplit(url)
        self._address = address
        self._cookies: dict[str, str] = {}
        self._writer: asyncio.StreamWriter | None = None

    @property
    def identity(self) -> dict[str, str]:
        """The headers that say who it is, which its sockets need too."""
        cookies = "; ".join(f"{name}={value}" for name, value in self._cookies.items())
        return {"X-Forwarded-For": self._address, "Cookie": cookies}

    async def ask(self, path: str, form: str | None = None) -> Answer:
        """A form is posted. A redirect is not followed, and a refusal is raised."""
        if self._writer is None:
            host, port = self._server.hostname, self._server.port
            self._reader, self._writer = await asyncio.open_connection(host, port)
        headers = {"Host": self._server.netloc, "Accept-Encoding": "gzip", **self.identity}
        if form is not None:
            headers["Content-Type"] = "application/x-www-form-urlencoded"
            headers["Content-Length"] = str(len(form))
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        method = "GET" if form is None else "POST"
        self._writer.write(f"{method} {path} HTTP/1.1\r\n{lines}\r\n{form or ''}".encode())
        return await self._read(path)

    def hang_up(self) -> None:
        """Before a long silence, in which the server would close the connection."""
        if self._writer:
            self._writer.close()
        self._writer = None

    async def _read(self, path: str) -> Answer:
        status, *lines = (await self._reader.readuntil(b"\r\n\r\n")).decode().strip().splitlines()
        headers = {}
        for line in lines:
            name, _, value = line.partition(": ")
            headers[name] = value
            if name == "set-cookie":
                cookie, _, content = value.partition(";")[0].partition("=")
                self._cookies[cookie] = content
        body = await self._reader.readexactly(int(headers.get("content-length", 0)))
        if int(status.split()[1]) >= 400:
            raise ConnectionError(f"{path} was answered with {status}.")
        return Answer(headers, body)
