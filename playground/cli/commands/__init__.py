"""A module to a command: its docstring is its help, and it has `configure(parser)` and `run(args) -> int`."""
