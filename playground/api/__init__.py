"""What the routes under /api/v1/ share: errors, uploads, fields and the schema."""
