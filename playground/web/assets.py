"""The built frontend's files, and those of the API's page, straight from the package: there is no collectstatic."""

import gzip
import mimetypes
from functools import lru_cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.http import Http404, HttpRequest, HttpResponse
from django.utils._os import safe_join
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

_TYPES = mimetypes.MimeTypes()  # Python's own table: on Windows the registry may call a script plain text


@require_safe
@vary_on_headers("Accept-Encoding")
def asset(request: HttpRequest, name: str) -> HttpResponse:
    built = name.startswith("app/")
    path = Path(safe_join(settings.FRONTEND_DIR, name.removeprefix("app/")) if built else finders.find(name) or "")
    if not path.is_file():
        raise Http404
    # Vite puts a hash of their content in the names of these.
    headers = {"Cache-Control": "max-age=31536000, immutable" if name.startswith("app/assets/") else "max-age=3600"}
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        content = _compressed(path, path.stat().st_mtime_ns)
        headers["Content-Encoding"] = "gzip"
    else:
        content = path.read_bytes()
    return HttpResponse(content, _TYPES.guess_type(name)[0] or "application/octet-stream", headers=headers)


@lru_cache(maxsize=128)
def _compressed(path: Path, modified: int) -> bytes:
    return gzip.compress(path.read_bytes())
