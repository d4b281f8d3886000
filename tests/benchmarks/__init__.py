"""The benchmark. docs/performance.md says how to run it and what each figure includes."""
