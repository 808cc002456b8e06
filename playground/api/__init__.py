"""The routes under /api/v1/, a package to a resource, and the errors, fields and formats that they share."""
