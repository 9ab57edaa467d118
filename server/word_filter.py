"""Whether a name is unfit for strangers to read.

The lists of words, and seeing through their disguises, are glin-profanity's. It matches whole
words only, which spares Scunthorpe and Hancock. Each language on offer adds its list.
"""

import re
from functools import cache, lru_cache
from typing import Any, get_args

from server.i18n.catalog import languages_on_offer

# These match its lists, and are also what people are really called. The worst slurs stay listed.
_REAL_NAMES = (
    "analía, bite, butt, con, conáin, conámha, concha, conóil, conúcháin, cumming, de cock, dick, "
    "gerber, hooker, kike, kimme, kösemen, lolita, lübs, marica, martillo, mufti, peter, péter, "
    "poon, rosette, schiesser, semen, shota, trio, verga, zizi"
)
_MISSING_FROM_ITS_LISTS = ("big dick", "big cock", "hitler", "n1gger", "nazi", "whore")

_SEAMS = re.compile(r"_|^xX|Xx$|(?<=[a-z]{2})(?=[A-Z])|\d+$")
"""Where words are run together, as in "rude_word", "RudeWord", "xXrudeXx" and "rude99"."""


@lru_cache(maxsize=16_384)
def is_offensive(name: str) -> bool:
    return any(load().is_profane(reading) for reading in {name, _SEAMS.sub(" ", name)})


@cache
def load() -> Any:
    """It takes a tenth of a second, which a process that shows no names is spared."""
    from glin_profanity import Filter, Language

    offered = (one.english_name.lower() for one in languages_on_offer())
    return Filter(
        {
            "languages": [name for name in offered if name in get_args(Language)],
            "custom_words": list(_MISSING_FROM_ITS_LISTS),
            "whitelist": _REAL_NAMES.split(", "),
        }
    )
