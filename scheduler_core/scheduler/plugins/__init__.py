"""One module to a plugin of volcano-scheduler.conf."""
