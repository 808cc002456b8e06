"""Settings from the environment. docs/hosting.md lists them."""

import os
import ssl
from dataclasses import asdict, dataclass
from ipaddress import ip_network
from pathlib import Path
from urllib.parse import parse_qsl, urlencode, urlsplit

from platformdirs import user_data_path


class SettingError(Exception):
    """The environment asks for something that the service cannot start with."""


@dataclass(frozen=True)
class ServiceLimits:
    """What the service bounds beyond the input's own limits."""

    run_seconds: int = 900
    memory_mb: int = 4096  # for one run, one analysis, one answer, or the reading of one upload
    stored_mb_per_owner: int = 5120
    stored_mb_per_address: int = 20_480  # a class shares an address
    answer_bytes: int = 16_000_000  # a page of objects or changes ends there
    changes: int = 10_000_000
    attempts: int = 3  # how often work may lose its worker without getting further
    requests_per_minute: int = 12_000  # from one address, which a class shares
    sockets: int = 5000
    sockets_per_client: int = 1000
    sweep_runs: int = 50
    plan_trials: int = 500
    json_bytes: int = 10_000_000  # a request that is not an upload is parsed in the web process


def text(name: str, default: str = "") -> str:
    return os.environ.get(name) or default


def number(name: str, default: int) -> int:
    given = text(name, str(default))
    if not given.isdecimal():
        raise SettingError(f"{name} must be a whole number, not {given!r}")
    return int(given)


def words(name: str, default: str = "") -> list[str]:
    return text(name, default).replace(",", " ").split()


def networks(name: str, default: str) -> list[str]:
    try:
        return [str(ip_network(word, strict=False)) for word in words(name, default)]
    except ValueError as error:
        raise SettingError(f"{name} takes addresses and networks, such as 10.0.0.0/8, and no names: {error}") from None


def choice(name: str, *choices: str) -> str:
    """The first choice is the default."""
    given = text(name, choices[0])
    if given not in choices:
        raise SettingError(f"{name} must be one of {', '.join(choices)}, not {given!r}")
    return given


def limit_variable(limit: str) -> str:
    return f"PLAYGROUND_MAX_{limit.upper()}"


def service_limits() -> ServiceLimits:
    defaults = asdict(ServiceLimits())
    return ServiceLimits(**{name: number(limit_variable(name), default) for name, default in defaults.items()})


def long_workers() -> int:
    return number("PLAYGROUND_LONG_WORKERS", max(2, min(4, (os.cpu_count() or 1) // 2)))


def data_dir() -> Path:
    return Path(text("PLAYGROUND_DATA_DIR") or user_data_path("volcano-playground", appauthor=False)).resolve()


def redis_url() -> str:
    """With what TLS must verify in its query, which Celery, Channels and redis-py all read; their defaults differ."""
    given, authority = text("REDIS_URL"), text("PLAYGROUND_REDIS_CA_FILE")
    if not given.lower().startswith("rediss://"):
        if authority:
            raise SettingError("PLAYGROUND_REDIS_CA_FILE needs a REDIS_URL that starts with rediss://")
        return given
    url = urlsplit(given)
    options = dict(parse_qsl(url.query))
    for name, value in {"ssl_cert_reqs": "required", "ssl_check_hostname": "true"}.items():
        if options.get(name, value).lower().removeprefix("cert_") != value:
            raise SettingError(
                f"Redis's certificate is always verified: take {name} out of REDIS_URL, "
                "and name a private CA in PLAYGROUND_REDIS_CA_FILE"
            )
        options[name] = value
    if authority:
        try:
            ssl.create_default_context(cafile=authority)
        except OSError as error:
            raise SettingError(f"PLAYGROUND_REDIS_CA_FILE: no PEM certificate in {authority}: {error}") from None
        options["ssl_ca_certs"] = str(Path(authority).absolute())
    return url._replace(query=urlencode(options)).geturl()
