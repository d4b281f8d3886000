"""The puzzle of the day."""

from datetime import datetime, timezone

from playwright.sync_api import expect

import pytracks


def test_everyone_gets_the_same_puzzle_on_their_own_date(visitor, address):
    player = visitor(timezone_id="Pacific/Auckland")
    player.page.clock.install(time=datetime(2027, 3, 2, 12, tzinfo=timezone.utc))  # There it is the 3rd.
    player.visit(address)
    player.press("New")
    player.page.get_by_role("radio", name="Light Up", exact=True).check()
    with player.changing_game():
        player.press("Puzzle of the day")
    [wednesday] = pytracks.generate("lightup", 8, 8, difficulty="tricky", seed=20270303)
    assert player.board == pytracks.to_json(wednesday)
    expect(player.page.locator("#subtitle")).to_contain_text("Puzzle of the day, 3 March 2027")
