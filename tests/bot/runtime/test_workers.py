import asyncio
import json
import os
import pickle
import signal
import threading
import time
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from functools import partial
from operator import mul

import pytest

from bot.runtime.pool import OverloadedError, Pool
from bot.runtime.process import Process
from bot.runtime.workers import OneAtATimeError, Workers
from engine.game import Level
from engine.root_rivals.match import Match

FOR_EVER = partial(time.sleep, 3600)
DRAWN = []


def drawn(name):
    DRAWN.append(name)
    return b""


def master_move(workers):
    match = Match.start("seed", [False] * 4, {})
    return workers.move("root-rivals", Level.MASTER, match.view(match.to_act), "seed")


async def gone(pid):
    async with asyncio.timeout(30):
        while True:
            try:
                os.kill(pid, 0)
            except ProcessLookupError:
                return True
            await asyncio.sleep(0.01)


@pytest.mark.parametrize(("queue", "played"), [(1, Level.MASTER), (0, Level.NORMAL)])
async def test_a_move_says_at_which_level_it_was_played(queue, played):
    workers = Workers()
    workers.search = Pool(ThreadPoolExecutor, queue=queue, seconds=60)
    assert (await master_move(workers)).level is played


@pytest.mark.parametrize(("size", "waited_for"), [(1, 1), (2, 0)])
async def test_a_master_passes_a_full_queue_of_reviews(size, waited_for):
    workers, permits = Workers(), threading.Semaphore(waited_for)
    workers.search = Pool(ThreadPoolExecutor, size=size, queue=5, seconds=60)
    review = partial(permits.acquire, timeout=60)
    reviews = [asyncio.create_task(workers.think(review, user)) for user in range(5)]
    await asyncio.sleep(0)
    with pytest.raises(OverloadedError):
        await workers.think(review, 5)
    assert (await master_move(workers)).level is Level.MASTER
    assert sum(review.done() for review in reviews) == waited_for
    permits.release(5)
    assert all(await asyncio.gather(*reviews))


async def test_private_jobs_are_handed_over_together_but_leave_a_place_for_a_table():
    pool = Pool(partial(ThreadPoolExecutor, 1), depth=4, queue=9, seconds=60)
    DRAWN.clear()
    asked = [*[("private", True)] * 5, ("post", False)]
    await asyncio.gather(*(pool.run(partial(drawn, name), private=own) for name, own in asked))
    assert DRAWN.index("post") == 3


async def test_a_person_has_one_heavy_job_at_a_time():
    workers = Workers()
    workers.search = workers.films = Pool(ThreadPoolExecutor, queue=9, seconds=60)
    asked = workers.think(int, 1), workers.film(bytes, 1), workers.think(int, 2)
    first, second, other = await asyncio.gather(*asked, return_exceptions=True)
    assert (first, type(second), other) == (0, OneAtATimeError, 0)
    assert await workers.film(bytes, 1) == b""


async def test_one_persons_pictures_hold_up_neither_a_post_nor_another_person():
    workers = Workers()
    workers.drawing = Pool(ThreadPoolExecutor, queue=2, seconds=60)
    DRAWN.clear()
    asked = [*[("ann", 1)] * 8, ("bo", 2), ("post", None)]
    await asyncio.gather(*(workers.draw(partial(drawn, name), user) for name, user in asked))
    assert ["ann", "post", "bo", *["ann"] * 7] == DRAWN


async def test_a_job_that_overruns_loses_its_process_and_the_next_gets_another():
    pool = Pool(Process, queue=2, seconds=60)
    first = await pool.run(os.getpid)
    pool._seconds = 0.05
    with pytest.raises(OverloadedError):
        await pool.run(FOR_EVER)
    assert await gone(first)
    pool._seconds = 60
    assert await pool.run(os.getpid) != first
    pool.close()


async def test_a_job_that_ends_within_its_grace_keeps_its_process():
    pool = Pool(Process, queue=2, seconds=60, grace=60)
    first = await pool.run(os.getpid)
    pool._seconds = 0.01
    with pytest.raises(OverloadedError):
        await pool.run(partial(time.sleep, 0.2))
    pool._seconds = 60
    assert await pool.run(os.getpid) == first
    pool.close()


async def test_closing_ends_the_running_job_and_those_that_wait():
    pool = Pool(Process, queue=2, seconds=3600)
    worker = await pool.run(os.getpid)
    jobs = asyncio.gather(pool.run(FOR_EVER), pool.run(FOR_EVER), return_exceptions=True)
    await asyncio.sleep(0)
    pool.close()
    assert [type(error) for error in await jobs] == [OverloadedError] * 2
    assert await gone(worker)


async def test_a_worker_that_dies_while_idle_costs_no_job():
    pool = Pool(Process, queue=1, seconds=60)
    os.kill(first := await pool.run(os.getpid), signal.SIGKILL)
    await asyncio.to_thread(os.waitpid, first, 0)
    assert await gone(first)
    assert await pool.run(os.getpid) != first
    pool.close()


async def test_jobs_that_share_a_worker_end_with_it_and_the_next_ones_share_another():
    pool = Pool(Process, depth=3, queue=3, seconds=60)
    first = await pool.run(os.getpid)
    jobs = asyncio.gather(pool.run(FOR_EVER), pool.run(os.getpid), return_exceptions=True)
    await asyncio.sleep(0)
    pool.drop_jobs()
    assert [type(error) for error in await jobs] == [OverloadedError] * 2
    [second] = set(await asyncio.gather(*(pool.run(os.getpid) for _ in range(3))))
    assert second != first
    pool.close()


async def test_a_films_process_does_not_stay_in_memory():
    workers = Workers()
    workers.films._seconds = 60
    assert await gone(await workers.film(os.getpid, 1))


async def test_a_film_takes_the_place_of_an_idle_searcher_but_not_of_a_busy_one():
    workers = Workers()
    workers.search, workers.films = (Pool(Process, queue=1, seconds=60) for _ in range(2))
    searcher = await workers.search.run(os.getpid)
    search = asyncio.create_task(workers.search.run(partial(time.sleep, 0.2)))
    await asyncio.sleep(0)
    await asyncio.gather(workers.film(bytes, 1), search)
    assert await workers.search.run(os.getpid) == searcher
    await workers.film(bytes, 1)
    assert await gone(searcher)
    workers.close()


async def test_a_worker_is_let_go_when_idle_but_not_during_a_job():
    pool = Pool(Process, depth=2, queue=2, seconds=60, linger=0.1)
    first = await pool.run(os.getpid)
    await asyncio.gather(pool.run(os.getpid), pool.run(partial(time.sleep, 0.3)))
    assert await gone(first)
    assert await pool.run(os.getpid) != first
    pool.close()


async def test_pictures_are_drawn_in_a_process_only_while_many_are_asked_for(monkeypatch):
    monkeypatch.setattr("bot.runtime.workers.LOAD_SECONDS", 0.05)
    monkeypatch.setattr("bot.runtime.workers.BUSY_PICTURES", 3)
    workers, here = Workers(), os.getpid()
    following = asyncio.create_task(workers.follow_load("json"))
    async with asyncio.timeout(60):
        for _ in range(3):
            assert await workers.draw(os.getpid) == here
            await asyncio.sleep(0.06)
        while (painter := await workers.draw(os.getpid)) == here:
            pass
        assert painter
        drawn_by = painter
        while drawn_by != here:
            await asyncio.sleep(0.06)
            drawn_by = await workers.draw(os.getpid)
    following.cancel()
    workers.close()
    assert await gone(painter)


def die_halfway_through_a_result():
    os.write(1, pickle.dumps(bytes(100))[:50])
    os.kill(os.getpid(), signal.SIGKILL)


@pytest.fixture
def worker():
    yield (process := Process())
    process.shutdown()


async def test_a_worker_that_dies_halfway_through_a_result_leaves_no_thread_waiting(worker):
    with pytest.raises(BrokenExecutor):
        await asyncio.wait_for(worker.run(die_halfway_through_a_result), 60)


async def test_jobs_that_overlap_or_fail_each_get_their_own_reply(worker):
    failing = partial(json.loads, "{"), threading.Lock, partial(id, threading.Lock())
    large = [partial(bytes, bytes([n]) * 300_000) for n in range(20)]
    replies = await asyncio.gather(*map(worker.run, [*failing, *large]), return_exceptions=True)
    assert [*map(type, replies[:3])] == [json.JSONDecodeError, TypeError, TypeError]
    assert [*map(set, replies[3:])] == [{n} for n in range(20)]


async def test_a_reply_stays_whole_if_the_worker_is_paused_while_it_writes(monkeypatch):
    monkeypatch.setenv("PYTHONUNBUFFERED", "1")
    worker, size = Process(), 20_000_000
    try:
        pid = await worker.run(os.getpid)
        replies = asyncio.gather(*(worker.run(partial(mul, bytes([n]), size)) for n in range(3)))
        async with asyncio.timeout(30):
            while not replies.done():
                for each in (signal.SIGSTOP, signal.SIGCONT):
                    os.kill(pid, each)
                    await asyncio.sleep(0.002)
        assert [reply.count(n) for n, reply in enumerate(await replies)] == [size] * 3
    finally:
        worker.shutdown()


async def test_an_error_says_where_in_the_worker_it_arose(worker):
    with pytest.raises(json.JSONDecodeError, match="in raw_decode"):
        await worker.run(partial(json.loads, "{"))
