"""Paints grids that are neither of our puzzles."""

import string

from pytracks.pictures.networks.cells import Content

from .colours import ink, mix, vivid
from .sheets import Truth, words


def sudoku(sheet):
    rng, filled = sheet.rng, sheet.rng.uniform(0.25, 1)
    size, colour = rng.uniform(0.5, 0.85), ink(rng, sheet.floor)
    sheet.rule()
    for row, column in sheet.cells():
        if row % 3 == column % 3 == 0:
            sheet.at((row - 1, column - 1)).square(1.53, None, colour, 0.06)
        if sheet.chance(filled):
            sheet.at((row, column)).text(str(rng.randint(1, 9)), sheet.font, size, colour)
            sheet.truths[row, column] = Truth(Content.NUMBER)


def crossword(sheet):
    rng, colour = sheet.rng, ink(sheet.rng, sheet.floor)
    blocks = {cell for cell in sheet.cells() if sheet.chance(0.22)}
    filled, size, clue = rng.choice([0, 0, 0.4, 1]), rng.uniform(0.22, 0.33), 0
    for row, column in sheet.cells():
        pen = sheet.at((row, column))
        if (row, column) in blocks:
            sheet.fill((row, column), colour)
            sheet.truths[row, column] = Truth(Content.WALL)
            continue
        if 1 in (row, column) or {(row - 1, column), (row, column - 1)} & blocks:
            pen.at(-0.27, -0.3).text(str(clue := clue + 1), sheet.font, size, colour)
            sheet.truths[row, column] = Truth(Content.FOREIGN)
        if sheet.chance(filled):
            pen.at(0, 0.07).text(rng.choice(string.ascii_uppercase), sheet.font, 0.6, colour)
            sheet.truths[row, column] = Truth(Content.FOREIGN)
    sheet.rule()


def table(sheet):
    """Words or letters in cells, as in a calendar, a spreadsheet or a word search."""
    rng, colour, letters = sheet.rng, ink(sheet.rng, sheet.floor), sheet.chance(0.5)
    for cell in sheet.cells():
        if sheet.chance(0.1):
            sheet.fill(cell, mix(sheet.floor, vivid(rng), 0.25))
        if sheet.chance(0.7):
            text = rng.choice("ACEFGHKMNPRTUVWY") if letters else words(rng, 1)[:4]
            sheet.at(cell).text(text, sheet.font, 0.6 if letters else 0.3, colour)
            sheet.truths[cell] = Truth(Content.FOREIGN)
    sheet.rule()


PAINTERS = (sudoku, crossword, table)
