"""The solver chooses among the readings of doubtful cells, and of no others."""

from picture_samples import LIGHT_UP

from pytracks import Draft, LightUp
from pytracks.api.settling import settle
from pytracks.pictures.readings import Option, Reading, layers

PUZZLE = LIGHT_UP.fresh()


def settled(**doubts):
    """PUZZLE, but with these chances in the cells that are named as r1c2."""
    options = {
        (row, column): [Option(chance, given) for given, chance in doubts.get(f"r{row}c{column}", {symbol: 1}).items()]
        for row, symbols in enumerate(PUZZLE.givens, 1)
        for column, symbol in enumerate(symbols, 1)
    }
    result = settle(Reading(options, lambda choice: Draft.of(LightUp(*layers(choice)))))
    return LightUp(*layers(result.choice)), result


def test_a_clear_reading_gets_no_warning():
    board, result = settled()
    assert (board, result.doubtful, result.warning) == (PUZZLE, (), "")


def test_second_readings_are_taken_where_they_give_one_solution():
    board, result = settled(r1c3={"3": 0.7, "0": 0.3}, r3c1={"4": 0.9, "0": 0.1}, r3c5={"3": 0.98, "0": 0.02})
    assert board == PUZZLE
    assert "has no solution as first read, so a less likely reading was taken at r1c3, r3c1;" in result.warning


def test_a_cell_that_was_read_clearly_is_never_changed():
    board, result = settled(r1c3={"3": 0.999, "0": 0.001})
    assert board.givens[0] == "__31___"
    assert result.warning.startswith("has no solution as it was read") and (1, 3) in result.doubtful


def test_a_rival_that_the_solver_rules_out_is_no_doubt():
    assert settled(r1c3={"0": 0.9, "3": 0.1})[1].warning == ""


def test_a_rival_with_one_solution_too_is_reported():
    board, result = settled(r6c5={"X": 0.9, "0": 0.1})
    assert board == PUZZLE
    assert result.warning == "is not clear everywhere; check r6c5"


def test_an_unclear_cell_is_reported_though_it_has_no_rival():
    assert settled(r2c2={"_": 0.5})[1].doubtful == ((2, 2),)
