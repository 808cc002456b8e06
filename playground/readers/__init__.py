"""The processes that read users' text for the web process."""
