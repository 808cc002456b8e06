"""The benchmarks behind docs/performance.md. Run them with `python -m benchmarks FOLDER`."""
