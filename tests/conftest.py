import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import sync_playwright

from scorekeeper.settings import Settings
from scorekeeper.web.app import create_app
from tests.servers import Server, launch_chromium

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture
def database_url(tmp_path):
    """An empty database."""
    return f"sqlite:///{tmp_path / 'scorekeeper.sqlite3'}"


@pytest.fixture
def make_app(database_url):
    """Builds apps on the test's database; keyword arguments are settings."""
    apps = []

    def make(**options):
        apps.append(create_app(Settings(**{"database_url": database_url, "rate_limits": False} | options)))
        return apps[-1]

    yield make
    for app in apps:
        app.extensions["store"].close()


@pytest.fixture
def app(make_app):
    return make_app()


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright, launch_chromium(playwright) as chromium:
        yield chromium
