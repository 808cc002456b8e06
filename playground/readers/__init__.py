"""The processes that read users' text and big runs for the web process."""
