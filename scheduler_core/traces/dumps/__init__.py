"""The history that a dump of a cluster still holds."""
