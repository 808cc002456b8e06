"""What runs with no request: Celery's tasks and the sweeper. Both know every kind of work."""
