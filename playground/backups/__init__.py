"""An instance's data in one file, which either database and any later version can restore."""
