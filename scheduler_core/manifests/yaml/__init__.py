"""YAML and JSON as kubectl reads and writes them, with the line of every value."""
