"""Plays whole live games against a real server, on loopback, with 40 and with 200 phones."""

import asyncio
import json
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path
from urllib.parse import urlsplit

import psutil

sys.path.insert(0, str(Path(__file__).parent.parent))

from recreo.core.database import Database
from recreo.pupils.players import Players
from recreo.pupils.pupil_details import Details
from recreo.replication.syncing import sync
from tests.support.live import Host, cards_by_id, fruit_plan, live_board, open_game
from tests.support.server import Server

QUESTIONS = 15
SMALL, LARGE = 40, 200
LIMIT = 3


class Connection(asyncio.Protocol):
    """A connection to the server that notes when each chunk of data arrives, and searches it later.

    Putting off that work keeps it out of the timings, since real phones do not share a processor.
    """

    def __init__(self):
        self.pieces, self.has_news = [], asyncio.Event()

    def data_received(self, data):
        self.pieces.append((time.perf_counter(), data))
        self.has_news.set()

    def connection_lost(self, _error):
        self.has_news.set()

    async def arrival_of(self, text):
        while True:
            self.has_news.clear()
            if found := [at for at, data in self.pieces if text in data]:
                return found[0]
            await asyncio.wait_for(self.has_news.wait(), 60)


class Browser:
    def __init__(self, url, cookie):
        self._url, self._cookie = urlsplit(url), cookie

    async def send(self, path, body=None):
        """Sends a request on a new connection: a POST if it has a `body`, and otherwise a GET.

        Returns the transport, the `Connection`, and the moment at which the request left.
        """
        content = "" if body is None else json.dumps(body)
        request = (
            f"{'POST' if content else 'GET'} {self._url.path}{path} HTTP/1.1\r\nHost: recreo\r\n"
            f"Cookie: {self._cookie}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(content)}\r\n\r\n{content}"
        )
        loop = asyncio.get_running_loop()
        transport, connection = await loop.create_connection(
            Connection, "127.0.0.1", self._url.port
        )
        sent_at = time.perf_counter()
        transport.write(request.encode())
        return transport, connection, sent_at

    async def post(self, path, **body):
        transport, connection, sent_at = await self.send(path, body)
        answered_at = await connection.arrival_of(b"HTTP/1.1 200")
        transport.close()
        return sent_at, answered_at


def percentile_95(values):
    return statistics.quantiles(values, n=20, method="inclusive")[-1]


async def play(opened, plan, pupils):
    """Plays a live game with a phone for each pupil, and returns two lists of seconds by question.

    The first says how long the question took to reach 95 % of the phones. The second says how long
    the server took to acknowledge 95 % of the answers.
    """
    cookies = Host(opened).http.cookies
    host = Browser(opened.join_url, "; ".join(map("=".join, cookies.items())))
    phones = [Browser(opened.join_url, f"recreo_phone={pupil.id}") for pupil in pupils]
    cards = cards_by_id().items()
    await asyncio.gather(
        *(
            phone.post("join", pupil=id, pictures=pictures)
            for phone, (id, pictures) in zip(phones, cards, strict=True)
        )
    )
    streams = [await phone.send("events") for phone in phones]
    projector = await host.send("host/events")
    reached, acknowledged = [], []
    for place, question in enumerate(plan.questions):
        step = 2 * place
        for _transport, stream, _at in streams:
            await stream.arrival_of(f'"step": {step},'.encode())
            stream.pieces.clear()
        await asyncio.sleep(0.3)
        asked_at, _answered_at = await host.post("host/order", action="go_on", step=step)
        marker = f'"step": {step + 1},'.encode()
        times = [await stream.arrival_of(marker) - asked_at for _t, stream, _at in streams]
        reached.append(percentile_95(times))
        waits = await asyncio.gather(
            *(phone.post("answer", step=step + 1, text=question.word.text) for phone in phones)
        )
        acknowledged.append(percentile_95([end - start for start, end in waits]))
    for transport, _stream, _at in (*streams, projector):
        transport.close()
    return reached, acknowledged


def measure(folder, count):
    os.environ["RECREO_HOME"] = str(folder / "teacher")
    Players(Database()).enrol(Details("Pupil", f"Number{n}", "5A") for n in range(count))
    plan = fruit_plan(QUESTIONS)
    with Server(folder / "server") as server:
        opened = open_game(server, plan, "5A")
        reached, acknowledged = asyncio.run(play(opened, plan, Players(Database()).all()))
        memory = psutil.Process(server.process.pid).memory_info().rss / 2**20
        sync(Database())
    lost = count * QUESTIONS - sum(work.right for work in live_board().work.values())
    reach = statistics.median(reached)
    print(
        f"{count} players: a question reaches 95 % in {reach * 1000:.1f} ms "
        f"(slowest of {QUESTIONS}: {max(reached) * 1000:.1f} ms); when all answer at once, 95 % "
        f"are acknowledged in {statistics.median(acknowledged):.2f} s; {lost} of "
        f"{count * QUESTIONS} answers are missing from the grid; the server holds {memory:.0f} MB"
    )
    return reach, lost


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        (small, lost_small), (large, lost_large) = (
            measure(Path(temporary, str(count)), count) for count in (SMALL, LARGE)
        )
    print(f"{LARGE} over {SMALL}: {large / small:.2f}× (limit {LIMIT}×)")
    sys.exit(lost_small + lost_large > 0 or large / small > LIMIT)
