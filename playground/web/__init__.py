"""The pages, and what stands in front of every request."""
