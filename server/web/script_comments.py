"""Takes the comments out of a script, where they are a quarter of what a phone would download.

It takes a real parser: rjsmin and Pygments both lose their place in nested template literals.
"""

import tree_sitter_javascript
from tree_sitter import Language, Parser, Query, QueryCursor

_JAVASCRIPT = Language(tree_sitter_javascript.language())
_COMMENTS = Query(_JAVASCRIPT, '((comment) @comment (#not-match? @comment "@license"))')


def without_comments(script: bytes) -> bytes:
    """Every line keeps its number, so that an error in a browser points into the source."""
    root = Parser(_JAVASCRIPT).parse(script).root_node
    if root.has_error:  # It may be newer JavaScript than the parser knows.
        return script
    comments = QueryCursor(_COMMENTS).captures(root).get("comment", [])
    kept = bytearray(script)
    for start, end in sorted((one.byte_range for one in comments), reverse=True):
        kept[start:end] = b"\n" * script.count(b"\n", start, end) or b" "
    return bytes(kept)
