"""Runs a Python program that holds the engine, in a process of its own."""

import os
import subprocess
import sys
from textwrap import dedent

from commands import PATIENCE

PRELUDE = """
import sys, threading, time
import pytracks
small, endless = pytracks.LightUp(["___"] * 3), pytracks.LightUp(["_" * 30] * 30)

def prolog(goal):
    from pyswip import Prolog
    return list(Prolog.query(goal))
"""


def program(text, env=None):
    """The status, the output and the errors of a Python program."""
    command = [sys.executable, "-W", "ignore::DeprecationWarning", "-c", PRELUDE + dedent(text)]
    ran = subprocess.run(command, env=os.environ | (env or {}), capture_output=True, text=True, timeout=PATIENCE)
    return ran.returncode, ran.stdout, ran.stderr
