from contextlib import closing

import pytest

from scorekeeper.store.games import Store


@pytest.fixture
def store(database_url):
    with closing(Store(database_url)) as opened:
        yield opened


@pytest.fixture
def other_store(store, database_url):
    """What a second server has: connections and a lock of its own."""
    with closing(Store(database_url)) as opened:
        yield opened
