"""Edits of users' files that keep their comments, order and unknown fields."""
