"""What the API server and Volcano's webhooks default and refuse."""
