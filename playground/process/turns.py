"""Addresses take turns, and so do the owners at one address: a script can have as many cookies as it likes."""

import threading
from collections import Counter, deque
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager

from playground.process.clients import Client, current_client, stop_unless_awaited

TURNS_REMEMBERED = 200


def next_in_turn(waiting: Iterable[Client], holding: Collection[Client], served: Iterable[Client]) -> Client:
    """Whoever holds the least, and then whoever was served longest ago. Each list has its earliest first."""
    held = _held(holding)
    last = {share: place for place, client in enumerate(served) for share in (client.address, client)}
    return min(waiting, key=lambda client: [(held[share], last.get(share, -1)) for share in (client.address, client)])


def first_to_give_way(holding: Sequence[Client], waiting: Collection[Client]) -> int | None:
    """The place in `holding` of the latest whose client has two more than one who waits."""
    held = _held(holding)

    def lead(client: Client, rival: Client) -> int:
        same_address = client.address == rival.address
        return held[client] - held[rival] if same_address else held[client.address] - held[rival.address]

    ahead = [place for place, client in enumerate(holding) if any(lead(client, rival) >= 2 for rival in waiting)]
    return max(ahead, default=None)


def _held(holding: Iterable[Client]) -> Counter[Client | str]:
    return Counter(share for client in holding for share in (client.address, client))


class Turns:
    """Lets so many requests in at once, and one at most of each client's, so that there is room for another's."""

    def __init__(self, places: int) -> None:
        self._places = places
        self._lock = threading.Lock()
        self._waiting: dict[threading.Event, Client] = {}
        self._holding: dict[threading.Event, Client] = {}
        self._served: deque[Client] = deque(maxlen=TURNS_REMEMBERED)

    @contextmanager
    def take(self) -> Iterator[None]:
        admitted = threading.Event()
        with self._lock:
            self._waiting[admitted] = current_client.get()
            self._admit()
        try:
            while not admitted.wait(0.25):
                stop_unless_awaited()
            yield
        finally:
            with self._lock:
                del (self._holding if admitted.is_set() else self._waiting)[admitted]
                self._admit()

    def _admit(self) -> None:
        holding = self._holding.values()
        eligible = [client for client in self._waiting.values() if client not in holding]
        if eligible and len(holding) < self._places:
            chosen = next_in_turn(eligible, holding, self._served)
            admitted = next(event for event, client in self._waiting.items() if client == chosen)
            self._holding[admitted] = self._waiting.pop(admitted)
            self._served.append(chosen)
            admitted.set()
