"""The processes behind `serve`."""
