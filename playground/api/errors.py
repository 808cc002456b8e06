"""Every error has one shape: a sentence, and the problems behind it."""

import logging
from collections.abc import Iterable, Iterator
from typing import Any

import orjson
from django.core.exceptions import ObjectDoesNotExist, RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from django.db import IntegrityError, InterfaceError, OperationalError
from django.http import Http404, HttpResponse
from django.http.multipartparser import MultiPartParserError
from rest_framework.exceptions import APIException, ValidationError

from playground.process.clients import ClientLeft
from playground.process.stopping import STOPPING, Stopping
from playground.readers.pool import ReaderLost
from playground.runs.advice import AdviceWithheld
from playground.runs.answers import AnswerTooLarge
from playground.runs.saving import StaleRevision
from playground.storage.database import DISK_FULL, is_disk_full
from playground.storage.quota import OverQuota
from playground.texts.planning import TooManyTrials
from scheduler_core.model.problems import InputError, PluginError, Problem

logger = logging.getLogger(__name__)

NOT_FOUND = "There is nothing at this address. It may have been deleted by its owner, or be a draft that expired."


class Conflict(APIException):
    status_code = 409


class TooLarge(APIException):
    status_code = 413


def error_body(detail: str, problems: Iterable[Problem] = ()) -> bytes:
    return orjson.dumps({"detail": detail, "errors": [problem.to_json() for problem in problems]})


def error_response(status: int, detail: str, problems: Iterable[Problem] = ()) -> HttpResponse:
    return HttpResponse(error_body(detail, problems), "application/json", status)


def storage_error_response(error: Exception) -> HttpResponse | None:
    if is_disk_full(error):
        logger.error("the disk is full")
        return error_response(507, DISK_FULL)
    if isinstance(error, OperationalError | InterfaceError):
        logger.error("the database is away: %s", error)
        return error_response(503, "The database is not answering. Try again in a moment.")
    return None


def handle_exception(error: Exception, context: dict[str, Any]) -> HttpResponse | None:
    if isinstance(error, ValidationError):
        error = InputError(_problems(error.detail, ""))
    match error:
        case InputError(problems=[first, *more]):
            return error_response(400, f"{first}{f' (and {len(more)} more)' if more else ''}", error.problems)
        case PluginError():  # masking replays the input
            return error_response(400, str(error), [Problem("error", "plugin-error", str(error))])
        case APIException():
            return error_response(error.status_code, str(error.detail))
        case AdviceWithheld():
            return error_response(403, str(error))
        case StaleRevision():
            return error_response(409, str(error))
        case Stopping():
            return error_response(503, STOPPING)
        case ReaderLost():
            logger.error("a reader died or hangs")
            return error_response(503, "The process that was reading it was lost, and nothing was stored. Try again.")
        case ClientLeft():
            return error_response(499, "The client closed the connection.")  # as nginx logs it
        case OverQuota() | AnswerTooLarge() | TooManyTrials():
            return error_response(413, str(error))
        case IntegrityError():
            return error_response(409, "Something that it needs was changed or deleted meanwhile. Try again.")
        case Http404() | ObjectDoesNotExist():
            return error_response(404, NOT_FOUND)
        case MultiPartParserError():
            return error_response(400, f"The multipart body cannot be read: {error}")
        case RequestDataTooBig() | TooManyFieldsSent() | TooManyFilesSent():
            return error_response(413, "The request has more than the limit of 1,000 files or fields.")
    return None


def _problems(detail: Any, path: str) -> Iterator[Problem]:
    if isinstance(detail, str):
        yield Problem("error", "bad-request", f"{path}: {detail}" if path else detail)
        return
    for key, inner in detail.items() if isinstance(detail, dict) else enumerate(detail):
        unnamed = key == "non_field_errors" or (isinstance(detail, list) and isinstance(inner, str))
        yield from _problems(inner, path if unnamed else f"{path}.{key}".lstrip("."))
