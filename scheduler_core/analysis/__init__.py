"""Questions asked of a run: what happened, why, what would mend it, and how it differs from another."""
