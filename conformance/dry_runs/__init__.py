"""Manifests with one slip each, and whether a real API server with Volcano installed would create them."""
