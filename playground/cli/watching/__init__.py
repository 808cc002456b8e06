"""Following a live cluster into files."""
