"""Makes input safe to hand to others."""
