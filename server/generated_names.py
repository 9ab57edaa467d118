"""Names that stand in for people's own: a whole class's, or one that strangers should not read.

They are stored in English, like a bot's name, and each reader sees them in their own language.
"""

from collections.abc import Collection
from itertools import count
from zlib import crc32

_LIST = """
Amber Bee, Bold Lynx, Brave Otter, Bright Firefly, Busy Ant, Calm Panda, Cheerful Orca,
Clever Fox, Cosmic Crab, Cozy Koala, Curious Cat, Dancing Swan, Dapper Penguin, Daring Dolphin,
Dreamy Dormouse, Eager Eagle, Fancy Flamingo, Friendly Yak, Gentle Deer, Golden Gecko,
Graceful Gazelle, Grand Condor, Handy Octopus, Happy Hamster, Honest Hedgehog, Humble Heron,
Jolly Jaguar, Keen Falcon, Kind Kangaroo, Lively Llama, Loyal Lemur, Lucky Duck, Magic Moth,
Merry Finch, Mighty Moose, Nimble Ibex, Noble Narwhal, Patient Turtle, Playful Parrot,
Plucky Pony, Polite Puffin, Proud Lion, Quick Squirrel, Quiet Quail, Rapid Cheetah, Royal Raven,
Silver Salmon, Singing Cricket, Snowy Bear, Sturdy Bison, Sunny Lizard, Swift Hare,
Tall Giraffe, Tidy Tiger, Trusty Toucan, Velvet Panther, Wandering Walrus, Wise Owl, Witty Wolf,
Zesty Zebra
"""
GENERATED_NAMES = tuple(name.strip() for name in _LIST.split(","))


def generated_name(player_id: str, taken: Collection[str] = ()) -> str:
    """The same one every time, unless it is taken. Once all are taken, they are numbered."""
    first = crc32(player_id.encode()) % len(GENERATED_NAMES)
    in_turn = GENERATED_NAMES[first:] + GENERATED_NAMES[:first]
    names = (name + (f" {lap}" if lap > 1 else "") for lap in count(1) for name in in_turn)
    return next(name for name in names if name not in taken)


def is_generated(name: str) -> bool:
    return name.rstrip("0123456789 ") in GENERATED_NAMES
