"""Making a bug report of a scenario: shrinking it, and writing it out for real Volcano."""
