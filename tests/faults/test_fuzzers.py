"""A few seeded cases from each fuzzer, which also keeps the fuzzers in step with the server."""

import asyncio
from random import Random

from benchmarks.fuzz.findings import Findings
from benchmarks.fuzz.magazines import damaged, sample_files
from benchmarks.fuzz.pages import PageFuzzer
from benchmarks.fuzz.scene import set_scene
from benchmarks.fuzz.sockets import RoomFuzzer
from benchmarks.serving import Api
from server.magazines.file_format import MagazineError, read_magazine, to_magazine


def test_every_frame_of_a_badly_played_game_gets_one_answer(server):
    findings = Findings()

    async def play():
        async with Api(server.url) as api:
            await asyncio.gather(
                *(RoomFuzzer(api, kind, kind, findings).play() for kind in ("public", "club"))
            )

    asyncio.run(play())
    assert findings.faults == []
    assert findings.outcomes["refused: bad-frame"]
    assert any(outcome.startswith("ok") for outcome in findings.outcomes)


def test_pages_and_forms_that_are_used_badly_never_fail(server):
    findings = Findings()

    async def browse():
        async with Api(server.url) as api:
            await PageFuzzer(api, await set_scene(api, Random(1)), "1", findings).browse(60)

    asyncio.run(browse())
    assert findings.faults == []
    assert {outcome[-3:] for outcome in findings.outcomes} >= {"200", "303", "404"}


def test_a_damaged_file_is_either_a_magazine_or_refused_in_words():
    rng, refusals = Random(1), []
    files = sample_files(rng)
    for _ in range(300):
        try:
            to_magazine(read_magazine(damaged(files, rng)))
        except MagazineError as error:
            refusals.append(str(error))
    assert 0 < len(refusals) < 300
    assert all(refusal.endswith((".", "?", '"')) for refusal in refusals)
