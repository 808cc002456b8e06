import secrets

from django.http import HttpRequest, HttpResponse

from playground.web.health import Respond

NONCE_MARK = "CSP_NONCE"  # in the app's page, for the editor, which writes its own style sheets
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'nonce-{nonce}'; style-src-attr 'unsafe-inline'; "
    "img-src 'self' data: blob:; font-src 'self'; connect-src 'self'; worker-src 'self'; base-uri 'none'; "
    "form-action 'self'"
)


def set_content_security_policy(respond: Respond) -> Respond:
    def middleware(request: HttpRequest) -> HttpResponse:
        nonce = request.META["playground.nonce"] = secrets.token_urlsafe()
        response = respond(request)
        policy = _POLICY.format(nonce=nonce)
        embeddable = getattr(response, "xframe_options_exempt", False)
        response["Content-Security-Policy"] = policy if embeddable else f"{policy}; frame-ancestors 'none'"
        return response

    return middleware
