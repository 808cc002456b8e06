"""The rule for what is stored, applied to what an earlier version stored."""
