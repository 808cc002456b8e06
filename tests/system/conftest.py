import pytest

from tests.support.api_server import serving
from tests.support.clients import Remote
from tests.support.deployment import Deployment
from tests.support.server import Server

ONE_WORKER_EACH = {"PLAYGROUND_SHORT_WORKERS": "1", "PLAYGROUND_LONG_WORKERS": "1"}


@pytest.fixture(scope="session")
def embedded(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("embedded"), env=ONE_WORKER_EACH) as server:
        yield server


@pytest.fixture(scope="session")
def deployment(tmp_path_factory):
    env = ONE_WORKER_EACH | {"PLAYGROUND_LOG_LEVEL": "info", "PLAYGROUND_DATABASE_SECONDS": "4"}
    with Deployment(tmp_path_factory.mktemp("deployment"), env=env) as deployment:
        yield deployment


@pytest.fixture(params=["embedded", "deployment"])
def remote(request):
    """A client of each mode in turn."""
    with Remote(request.getfixturevalue(request.param).url) as remote:
        yield remote


@pytest.fixture(scope="session")
def api_server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("api-server")) as kubeconfig:
        yield kubeconfig
