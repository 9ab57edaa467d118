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
_INDENT = re.compile(rb"\n +")
# Anywhere else a line break may stand for a semicolon.
_NO_BREAK_AFTER = frozenset({";", ",", "{", "(", "[", "=", "=>", "?", ":", "&&", "||"})
_NO_BREAK_BEFORE = frozenset({"}", ")", "]", ".", "?", ":"})


def bare_script(script: bytes) -> bytes:
    """Names stay as they are, so that an error in a browser still says which function failed."""
    root = Parser(_JAVASCRIPT).parse(script).root_node
    if root.has_error:  # It may be newer JavaScript than the parser knows.
        return script
    kept = bytearray()
    previous = None
    for token in _tokens(root):
        text = script[token.start_byte : token.end_byte]
        if token.type == "comment" and b"@license" not in text:
            continue
        if token.type == "}" and previous and _is_optional_end(previous):
            del kept[-1]
        if previous and (gap := script[previous.end_byte : token.start_byte]):
            if b"\n" in gap and _needs_break(previous, token):
                kept += b"\n"
            elif _WOULD_MERGE.match(kept[-1:] + b" " + text[:1]):
                kept += b" "
        kept += _INDENT.sub(b"\n", text) if _is_markup(token) else text
        previous = token
    return bytes(kept)


def _needs_break(before: Node, after: Node) -> bool:
    if before.type == "comment":
        return True
    return before.type not in _NO_BREAK_AFTER and after.type not in _NO_BREAK_BEFORE


def _is_optional_end(token: Node) -> bool:
    is_whole_statement = token.parent is not None and token.parent.type == "empty_statement"
    return token.type in (";", ",") and not is_whole_statement


def _is_markup(token: Node) -> bool:
    """Text in an html`…` template, where a line break alone reads as the same single space."""
    template = token.parent if token.type == "string_fragment" else None
    tag = template and template.type == "template_string" and template.prev_sibling
    return isinstance(tag, Node) and tag.text == b"html"


def _tokens(root: Node) -> Iterator[Node]:
    waiting = [root]
    while waiting:
        node = waiting.pop()
        if node.child_count:
            waiting += reversed(node.children)
        else:
            yield node
