"""Makes pictures of puzzles whose answers are known, to train the picture reader and to measure it."""
