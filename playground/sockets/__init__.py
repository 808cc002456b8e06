"""The WebSockets that follow a run or a scenario."""
