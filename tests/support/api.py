"""The API in the test's own process."""

from collections import deque

from django.test import Client

from playground.background import tasks  # noqa: F401
from playground.celery import app


class InlineBroker:
    def __init__(self):
        self.paused = False
        self.messages = deque()  # (task, arguments, queue)

    def send_task(self, name, arguments, queue, **_):
        self.messages.append((name, arguments, queue))
        if not self.paused:
            self.deliver()

    def deliver_one(self):
        was_paused, self.paused = self.paused, True  # a task that sends another does not run it inside itself
        try:
            name, arguments, _ = self.messages.popleft()
            app.tasks[name].run(*arguments)
        finally:
            self.paused = was_paused

    def deliver(self):
        while self.messages:
            self.deliver_one()


class Api(Client):
    """Paths are relative to /api/v1/. It keeps cookies and sends the CSRF token, as the app does."""

    def __init__(self, **headers):
        super().__init__(enforce_csrf_checks=True, headers=headers)

    def generic(self, method, path, *arguments, headers=None, **options):
        csrf = {"X-CSRFToken": self.cookies["csrftoken"].value} if "csrftoken" in self.cookies else {}
        path = path if path.startswith("/") else f"/api/v1/{path}"
        return super().generic(method, path, *arguments, headers=csrf | (headers or {}), **options)

    def send(self, method, path, body=None, **options):
        """Text and bytes go as curl sends them; anything else as JSON."""
        plain = isinstance(body, str | bytes)
        content_type = "application/x-www-form-urlencoded" if plain else "application/json"
        return self.generic(
            method, path, self._encode_json(body, content_type) if body is not None else "", content_type, **options
        )

    def json(self, method, path, body=None, status=200):
        response = self.send(method, path, body)
        assert response.status_code == status, response.content[:2000]
        return response.json()

    def read(self, path):
        return self.json("GET", path)

    def create(self, text, query=""):
        return self.json("POST", f"scenarios/?{query}", text, 201)

    def run(self, text, query=""):
        """Returns the run's path."""
        return f"runs/{self.create(text, query)['run']['id']}/"
