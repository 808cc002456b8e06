"""Runs: computed by workers, stored as numbered changes, and read over HTTP and sockets."""
