"""The manual describes every command."""

import re
from pathlib import Path

import click
import pytest
from commands import LIGHT_UP_ID, run

from pytracks.cli import main

MANUAL = "\n".join(page.read_text(encoding="utf-8") for page in Path(__file__).parents[2].glob("docs/*.md"))


def test_every_command_and_flag_is_described():
    context = click.Context(main)
    commands = [main.get_command(context, name) for name in main.list_commands(context)]
    flags = {flag for command in commands for option in command.params for flag in option.opts if flag[0] == "-"}
    at_the_prompt = {line.split()[0] for line in run("repl", stdin="help").out.splitlines()}
    names = flags | at_the_prompt | {command.name for command in commands}
    assert {name for name in names if not re.search(f"`{name}[ `]", MANUAL)} == set()


@pytest.mark.parametrize("command", ["check", "count", "analyze", "hint", "explain", "grade"])
def test_the_json_keys_are_those_listed(command):
    [listed] = re.findall(rf"^\| `{command}` \| (`.*`) \|$", MANUAL, re.MULTILINE)
    [line] = run(command, LIGHT_UP_ID, "--json").objects
    assert set(line) == {"source", "line", "status", *re.findall(r"\w+", listed)}
