import pytest

from tests.tables import Table


@pytest.fixture
def table(client):
    return Table(client)
