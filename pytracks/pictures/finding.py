"""Finds the grids in a picture, by starting from one cell and following its lines outwards."""

from __future__ import annotations

import numpy as np

from .grids import Extent, Grid, Sightings
from .lines import Search, all_sides, level_sides, look_for, refitted, upright_sides
from .pixels import Flags, Floats, Pyramid
from .squares import Square, find_squares

FEWEST_CELLS, MOST_CELLS = 3, 60  # A side.
MOST_FALSE_STARTS = 80
GRAIN = 1 / 18  # Of a cell. Smaller squares within it are the pixels of a screen, or of an enlarged scan.
LINE_WIDTHS = (0.02, 0.1, 0.2, 0.32)  # To try, as shares of the plain part of a cell.
_FIRST_SIDES = all_sides(Extent(-1, -1, 2, 2))


def find_grids(picture: Pyramid) -> list[Grid]:
    """The grids, the most promising first. They may overlap, and need not be puzzles."""
    squares = find_squares(picture)
    centres = np.array([square.centre for square in squares]).reshape(-1, 2)
    sizes = np.array([np.linalg.norm(square.axes) / np.sqrt(2) + square.blur for square in squares])
    untried = np.ones(len(squares), bool)
    grids: list[Grid] = []
    false_starts = 0
    while untried.any() and false_starts < MOST_FALSE_STARTS:
        index = int(untried.argmax())
        is_twin = (abs(centres - centres[index]).max(axis=1) < sizes / 4) & (abs(sizes / sizes[index] - 1) < 0.15)
        untried &= ~is_twin
        if grid := _grid_around(picture, squares[index]):
            grids.append(grid)
            untried &= ~_explained(grid, centres, sizes)
        else:
            false_starts += 1
    return sorted(grids, key=lambda grid: -_promise(picture, grid))


def _promise(picture: Pyramid, grid: Grid) -> float:
    """High for a large grid that fits its lines. Of two that cover the same area, the finer has a little more."""
    fit = _agreement(look_for(picture, grid, all_sides(grid.extent)))
    return float(grid.extent.width * grid.extent.height * grid.pitch**1.6 * fit**2)


def _explained(grid: Grid, centres: Floats, sizes: Floats) -> Flags:
    """The squares that are the grid's cells, blocks of them, or their grain. Any other may start a better grid."""
    explained = grid.covers(centres) & (sizes > 0.58 * grid.pitch)
    middles = grid.points(grid.extent.middles).reshape(-1, 2) @ [1, 1j]
    for index in np.flatnonzero(explained & (sizes < 1.4 * grid.pitch)):
        explained[index] = abs(middles - complex(*centres[index])).min() < 0.25 * grid.pitch
    return explained | (grid.covers(centres) & (sizes < GRAIN * grid.pitch))


def _grid_around(picture: Pyramid, square: Square) -> Grid | None:
    axes = square.axes * (1 + square.blur / np.linalg.norm(square.axes, axis=1, keepdims=True))
    guesses = [Grid.of_one_cell(square.centre, axes * (1 + width)) for width in LINE_WIDTHS]
    searches = [look_for(picture, guess, _FIRST_SIDES) for guess in guesses]
    best = int(np.argmax([_agreement(search) for search in searches]))
    if searches[best].found.mean() < 0.45:
        return None
    grid = _grown(picture, guesses[best].fitted(searches[best].sightings), searches[best].sightings)
    if min(grid.extent.width, grid.extent.height) < FEWEST_CELLS:
        return None
    grid = refitted(picture, grid)
    return grid if _agreement(look_for(picture, grid, all_sides(grid.extent))) > 0.45 else None


def _agreement(search: Search) -> float:
    """From 0, if no line is found, to 1, if each is just where it was expected."""
    return float((search.found * np.exp(-((search.offsets / 0.12) ** 2))).mean())


def _grown(picture: Pyramid, grid: Grid, seen: Sightings) -> Grid:
    """Adds a row or a column on each side in turn, for as long as the lines go on."""
    border = refusals = 0
    while refusals < 4:
        wider, onward, closing = _next_strip(grid.extent, border % 4)
        search = look_for(picture, grid, np.concatenate([onward, closing]))
        is_in_picture = picture.contains(grid.points((onward[1:] + onward[:-1]) / 2)).mean() > 0.6
        if is_in_picture and _goes_on(search, len(onward)) and max(wider.width, wider.height) <= MOST_CELLS:
            seen = seen.joined(search.sightings)
            grid, refusals = grid.over(wider).fitted(seen), 0
        else:
            refusals += 1
        border += 1
    return grid


def _next_strip(extent: Extent, border: int) -> tuple[Extent, Floats, Floats]:
    """The extent with one of its borders moved out, the sides that lead to the new border, and the sides along it."""
    lines = list(extent)
    lines[border] += 1 if border >= 2 else -1
    wider = Extent(*lines)
    lines[border - 2] = extent[border]
    (left, right), (top, bottom) = sorted(lines[0::2]), sorted(lines[1::2])
    strip = Extent(left, top, right, bottom)
    onward, crosswise = (upright_sides, level_sides) if border % 2 else (level_sides, upright_sides)
    both = crosswise(strip)
    return wider, onward(strip), both[both[:, border % 2] == wider[border]]


def _goes_on(search: Search, onward: int) -> bool:
    """Many lines may be missing, since there is often none between two walls, and track hides others."""
    is_close = search.found & (abs(search.offsets) < 0.14)
    leading, is_closed = int(is_close[:onward].sum()), bool(is_close[onward:].any())
    return leading >= 0.4 * onward and leading + is_closed >= min(onward, 3)
