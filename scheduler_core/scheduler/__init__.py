"""The scheduler: actions own the loops, plugins own the opinions, tiers combine them."""
