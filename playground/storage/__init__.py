"""The database and the data folder, and how values are kept in them."""
