"""The commands, one module for each topic. The table in `cli/__init__.py` lists them."""
