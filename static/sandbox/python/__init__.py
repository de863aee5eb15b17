"""The runner of Python programs."""
