"""The routes of scenarios, of their rows, and of text that is not stored."""
