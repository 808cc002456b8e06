"""The routes of the questions that take a replay."""
