"""Pictures to boards, with the doubts about each cell. docs/pictures.md describes the steps.

Nothing is imported here, because most of this package needs NumPy, and most commands do not.
"""
