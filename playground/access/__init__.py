"""Who is asking, and what they own."""
