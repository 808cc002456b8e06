"""What a cluster holds, and the changes and reasons that a run puts out."""
