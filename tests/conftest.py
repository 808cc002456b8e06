import pytest


@pytest.fixture(scope="session")
def django_db_modify_db_settings(tmp_path_factory):
    """A file, as in use: SQLite in memory locks whole tables against a second thread."""
    from django.conf import settings

    if settings.DATABASES["default"]["ENGINE"].endswith("sqlite3"):
        settings.DATABASES["default"]["TEST"]["NAME"] = str(tmp_path_factory.mktemp("database") / "test.sqlite3")


@pytest.fixture
def broker(transactional_db, monkeypatch):
    """Takes the place of Celery's broker and workers: each task runs in this process, as it is sent."""
    from playground.celery import app
    from tests.support.api import InlineBroker

    broker = InlineBroker()
    monkeypatch.setattr(app, "send_task", broker.send_task)
    return broker


@pytest.fixture
def api(broker):
    """A browser's session with the API."""
    from tests.support.api import Api

    return Api()


@pytest.fixture
def site(tmp_path):
    """Installs packages of plugins and actions."""
    from tests.support.packages import site_in

    with site_in(tmp_path / "site") as made:
        yield made
