import asyncio
from unittest.mock import Mock

from server.rooms.runtime.registry import RoomRegistry
from server.storage.live.leases import LeaseLost


def test_a_room_that_fails_to_come_back_after_its_asker_has_gone_logs_nothing(caplog):
    async def ask_and_go():
        is_claiming, has_gone = asyncio.Event(), asyncio.Event()

        async def claim(_code):
            is_claiming.set()
            await has_gone.wait()
            raise LeaseLost

        asking = asyncio.create_task(RoomRegistry(Mock(), Mock(claim=claim)).room("BBBBB"))
        await is_claiming.wait()
        asking.cancel()
        await asyncio.wait([asking])
        has_gone.set()
        await asyncio.wait(asyncio.all_tasks() - {asyncio.current_task()})

    asyncio.run(ask_and_go())
    assert "LeaseLost" not in caplog.text
