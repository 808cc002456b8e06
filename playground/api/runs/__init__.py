"""The routes of a stored run."""
