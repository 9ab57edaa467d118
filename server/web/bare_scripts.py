"""Takes the comments and spaces out of a script, which a phone has no need to download.

It takes a real parser: rjsmin and Pygments both lose their place in nested template literals.
"""

import re
from collections.abc import Iterator

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser

_JAVASCRIPT = Language(tree_sitter_javascript.language())

# Two tokens with a space between them that would read as something else without it.
_WOULD_MERGE = re.compile(rb"[\w$\x80-\xff/] [\w$\x80-\xff]|\+ \+|- [->]|/ [/*]|\d \.|< !")


def bare_script(script: bytes) -> bytes:
    """Every line keeps its number, so that an error in a browser points into the source."""
    root = Parser(_JAVASCRIPT).parse(script).root_node
    if root.has_error:  # It may be newer JavaScript than the parser knows.
        return script
    kept = bytearray()
    previous_end = 0
    for token in _tokens(root):
        text = script[token.start_byte : token.end_byte]
        if token.type == "comment" and b"@license" not in text:
            continue
        if gap := script[previous_end : token.start_byte]:
            space = b" " if _WOULD_MERGE.match(kept[-1:] + b" " + text[:1]) else b""
            kept += b"\n" * gap.count(b"\n") or space
        kept += text
        previous_end = token.end_byte
    return bytes(kept)


def _tokens(root: Node) -> Iterator[Node]:
    waiting = [root]
    while waiting:
        node = waiting.pop()
        if node.child_count:
            waiting += reversed(node.children)
        else:
            yield node
