"""How far a replay of a history agrees with what really happened."""
