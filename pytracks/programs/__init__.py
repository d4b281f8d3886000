"""Runs the programs that students hand in, within limits. It guards against accidents, and is no sandbox."""
