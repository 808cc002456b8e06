"""Embedded by default. REDIS_URL and DATABASE_URL move the broker and the data; PLAYGROUND_URL makes it public."""

import os
import secrets
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url

from playground import environment as env
from playground.process.logs import name_route_for_path
from scheduler_core.manifests.limits import Limits

DATA_DIR = env.data_dir()
FRONTEND_DIR = Path(env.text("PLAYGROUND_FRONTEND_DIR") or Path(__file__).parent / "web/static/app")
LESSON_DIRS = [Path(folder) for folder in env.text("PLAYGROUND_LESSONS").split(os.pathsep) if folder]
INPUT_LIMITS = Limits.from_environment()
LONG_WORKERS = env.long_workers()
LIMITS = env.service_limits()
DRAFT_DAYS = env.number("PLAYGROUND_DRAFT_DAYS", 7)

# Access

PUBLIC_URL = env.text("PLAYGROUND_URL").rstrip("/")
LOGIN = env.choice("PLAYGROUND_LOGIN", "off", "accounts", "proxy")
PROXY_USER_HEADER = env.text("PLAYGROUND_PROXY_USER_HEADER", "X-Forwarded-User")
TRUSTED_PROXIES = env.networks("PLAYGROUND_TRUSTED_PROXIES", "127.0.0.1 ::1")
METRICS_NETWORKS = env.networks("PLAYGROUND_METRICS_NETWORKS", "127.0.0.1 ::1")
LOOPBACK_HOSTS = ["localhost", "127.0.0.1", "[::1]"]

_public = urlsplit(PUBLIC_URL)
if PUBLIC_URL and (_public.scheme not in ("http", "https") or not _public.hostname or _public.path):
    raise env.SettingError(f"PLAYGROUND_URL must look like https://playground.example.com, not {PUBLIC_URL!r}")
if (PUBLIC_URL or LOGIN == "accounts") and not env.text("PLAYGROUND_SECRET_KEY"):
    raise env.SettingError("set PLAYGROUND_SECRET_KEY to 50 or more random characters: `openssl rand -hex 32`")

# Only a login's session is signed, so elsewhere a key for the life of the process will do.
SECRET_KEY = env.text("PLAYGROUND_SECRET_KEY") or secrets.token_hex(32)
ALLOWED_HOSTS = [*LOOPBACK_HOSTS, *env.words("PLAYGROUND_HOSTS"), *filter(None, [_public.hostname])]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _public.scheme == "https"
SECURE_REDIRECT_EXEMPT = ["^metrics$"]  # each web process is scraped by itself, not through the proxy
SECURE_HSTS_SECONDS = 365 * 86400 if SECURE_SSL_REDIRECT else 0
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]  # HSTS for subdomains, which are not ours to bind
LOGIN_URL = "/login/"
LOGIN_REDIRECT_URL = "/"
CSRF_FAILURE_VIEW = "playground.web.signing_in.refuse_stale_form"

# Django

ROOT_URLCONF = "playground.urls"
ASGI_APPLICATION = "playground.asgi.application"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = "UTC"
USE_I18N = False
INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "playground.access",
    "playground.analyses",
    "playground.backups",
    "playground.blanking",
    "playground.kubeconfigs",
    "playground.lessons",
    "playground.plans",
    "playground.runs",
    "playground.scenarios",
    "playground.web",
]
MIDDLEWARE = [
    "playground.web.health.answer_probes",
    "playground.web.monitoring.observe_requests",
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "playground.web.middleware.set_content_security_policy",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "playground.web.middleware.show_errors_as_pages",
    "playground.web.middleware.supply_final_slash",
    "playground.web.middleware.keep_out_of_caches",
    "django.middleware.common.CommonMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "playground.web.access.AccessMiddleware",
    "playground.api.strictness.StrictRequests",
]
TEMPLATES = [{"BACKEND": "django.template.backends.django.DjangoTemplates", "APP_DIRS": True}]
STATIC_URL = "/static/"
DATA_UPLOAD_MAX_MEMORY_SIZE = None  # playground.web.guard counts the bytes as they arrive
DATA_UPLOAD_MAX_NUMBER_FILES = 1000

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [],  # AccessMiddleware does it, for pages and the API alike
    "DEFAULT_PERMISSION_CLASSES": ["playground.api.permissions.OwnerChanges"],
    "DEFAULT_PARSER_CLASSES": ["playground.api.formats.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["playground.api.formats.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "playground.api.formats.FirstChoice",
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_PAGINATION_CLASS": "playground.api.formats.Pagination",
    "DEFAULT_SCHEMA_CLASS": "playground.api.schema.Schema",
    "EXCEPTION_HANDLER": "playground.api.errors.handle_exception",
    "UNAUTHENTICATED_USER": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Volcano Playground",
    "DESCRIPTION": "Replay Volcano, the Kubernetes batch scheduler, on your own manifests.",
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "COMPONENT_SPLIT_REQUEST": True,
    "POSTPROCESSING_HOOKS": ["playground.api.contracts.add_to_openapi"],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "APPEND_COMPONENTS": {"securitySchemes": {"token": {"type": "http", "scheme": "bearer"}}},
    "SECURITY": [{"token": []}, {}],
}

# Data

_SQLITE = {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": DATA_DIR / "playground.sqlite3",
    "OPTIONS": {
        # A reading transaction that turns to writing fails at once, where one that starts as a writer waits its turn.
        "transaction_mode": "IMMEDIATE",
        "timeout": 30,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA secure_delete=ON",
    },
}
_url = env.text("DATABASE_URL")
try:
    DATABASES: dict[str, Any] = {"default": dj_database_url.parse(_url, conn_health_checks=True) if _url else _SQLITE}
except ValueError:
    raise env.SettingError(
        "DATABASE_URL must look like postgres://USER:PASSWORD@HOST/NAME; "
        "percent-encode the password, or give it in PGPASSWORD"
    ) from None
DATABASE_SECONDS = env.number("PLAYGROUND_DATABASE_SECONDS", 10)
if DATABASES["default"]["ENGINE"].endswith("postgresql"):
    DATABASES["default"]["ENGINE"] = "playground.storage.postgresql"
    DATABASES["default"]["OPTIONS"] = {
        "connect_timeout": DATABASE_SECONDS,
        **DATABASES["default"].get("OPTIONS", {}),
        "pool": {
            "min_size": 1,
            "max_size": env.number("PLAYGROUND_DATABASE_CONNECTIONS", 20),
            "timeout": DATABASE_SECONDS,
            "reconnect_timeout": 3,
        },
    }

# Messages

REDIS_URL = env.redis_url()
REDIS_SECONDS = 3
REDIS_DEADLINES: dict[str, Any] = {"socket_connect_timeout": REDIS_SECONDS, "socket_timeout": REDIS_SECONDS}
BROKER_DIR = DATA_DIR / "broker"
SERVE_LOCK = DATA_DIR / "serve.lock"  # held by the one `serve` that the embedded broker can have
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any]
CHANNEL_LAYERS: dict[str, Any]
if REDIS_URL:
    CELERY_BROKER_URL = REDIS_URL
    CELERY_BROKER_TRANSPORT_OPTIONS = REDIS_DEADLINES
    # RedisChannelLayer times out after five seconds of silence; the pub/sub layer does not.
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            "CONFIG": {"hosts": [{"address": REDIS_URL, "socket_connect_timeout": REDIS_SECONDS}]},
        }
    }
else:
    CELERY_BROKER_URL = "filesystem://localhost"
    CELERY_BROKER_TRANSPORT = "playground.work.broker:Transport"
    CELERY_BROKER_TRANSPORT_OPTIONS = {
        **dict.fromkeys(["data_folder_in", "data_folder_out", "control_folder"], str(BROKER_DIR)),
        "polling_interval": 0.02,
    }
    CHANNEL_LAYERS = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}
# Workers cannot reach an in-memory layer, so there the timer does all the waking.
SOCKET_POLL_SECONDS = 0.5 if REDIS_URL else 0.025

# Logs

_LOG_FORMATS = {
    "text": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"},
    "json": {
        "()": "pythonjsonlogger.json.JsonFormatter",
        "format": "%(levelname)s %(name)s %(message)s",
        "timestamp": True,
    },
}
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"chosen": _LOG_FORMATS[env.choice("PLAYGROUND_LOG_FORMAT", *_LOG_FORMATS)]},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "chosen"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "playground": {"level": env.choice("PLAYGROUND_LOG_LEVEL", "warning", "info", "error").upper()},
        **{
            name: {"level": "ERROR", "filters": [name_route_for_path]}
            for name in ("django.request", "django.security.csrf")
        },
    },
}
