import pytest

from playground.environment import SettingError, redis_url


def test_a_redis_url_keeps_its_own_options(monkeypatch):
    monkeypatch.setenv("REDIS_URL", "rediss://:p%40ss@redis.test/2?ssl_certfile=me.pem&ssl_cert_reqs=CERT_REQUIRED")
    verified = "ssl_cert_reqs=required&ssl_check_hostname=true"
    assert redis_url() == f"rediss://:p%40ss@redis.test/2?ssl_certfile=me.pem&{verified}"


@pytest.mark.parametrize(
    ("url", "authority", "complaint"),
    [
        ("rediss://redis.test?ssl_cert_reqs=none", "", "always verified"),
        ("rediss://redis.test?ssl_check_hostname=false", "", "always verified"),
        ("redis://redis.test", __file__, "starts with rediss://"),
        ("rediss://redis.test", __file__, "no PEM certificate"),
        ("rediss://redis.test", "absent.pem", "No such file"),
    ],
)
def test_settings_that_would_verify_nothing_are_refused(monkeypatch, url, authority, complaint):
    monkeypatch.setenv("REDIS_URL", url)
    monkeypatch.setenv("PLAYGROUND_REDIS_CA_FILE", authority)
    with pytest.raises(SettingError, match=complaint):
        redis_url()
