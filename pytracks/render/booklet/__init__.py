"""Pages of puzzles, as a PDF.

`contents` and `matter` say what is printed. `handout` or `book` lays that out as pages, with `pagination` for the
boards and `pages` for the text, and `pdf_format` puts those on the `paper`.
"""
