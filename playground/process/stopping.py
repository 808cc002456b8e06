"""Set when the web process is asked to stop, so that requests which would take long answer at once."""

import threading

stopping = threading.Event()

STOPPING = "The server is stopping, and stored nothing of this request. Send it again in a moment."


class Stopping(Exception):
    pass
