"""From users' files to a checked scenario whose manifests know their file and line, and back."""
