import httpx

from tests.support.processes import eventually
from tests.support.server import Server


def test_the_limit_on_requests_holds_across_web_processes(deployment, tmp_path):
    env = {"REDIS_URL": deployment.redis.url, "DATABASE_URL": deployment.postgres.url}
    env |= {"PLAYGROUND_MAX_REQUESTS_PER_MINUTE": "40"}
    first, second = (Server(tmp_path / name, env=env, arguments=["--only", "web"]) for name in "ab")
    for server in first, second:
        server.answers = lambda url=server.url: is_alive(url)
    with first, second, httpx.Client(headers={"X-Forwarded-For": "192.0.2.9"}, trust_env=False) as hasty:
        assert all(hasty.get(f"{first.url}/api/v1/session/").is_success for _ in range(40))
        answers = []

        def is_refused():
            answers.append(hasty.get(f"{second.url}/api/v1/session/"))
            return answers[-1].status_code == 429

        eventually(is_refused, "a refusal")
    assert len(answers) < 40


def is_alive(url):
    """Unlike /readyz, this is answered past the limit."""
    try:
        return httpx.get(f"{url}/healthz", trust_env=False).is_success
    except httpx.TransportError:
        return False
