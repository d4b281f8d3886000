"""Pages of puzzles, as a PDF."""
