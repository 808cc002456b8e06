"""Django's PostgreSQL backend, with deadlines."""
