"""Work for Celery whose truth is a database row, so that a lost message or a dead worker costs only time."""
