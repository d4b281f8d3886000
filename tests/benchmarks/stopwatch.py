"""A script that runs a command and ends standard error with what it used: `stopwatch.py LIMIT COMMAND...`.

It is a process apart, and imports little, because a child's peak memory starts from that of its parent.
"""

import os
import signal
import sys
import time

limit, command = float(sys.argv[1]), sys.argv[2:]
start = time.perf_counter()
child = os.posix_spawn(command[0], command, os.environ)
signal.signal(signal.SIGALRM, lambda *_: os.kill(child, signal.SIGKILL))
signal.setitimer(signal.ITIMER_REAL, limit)
_, status, usage = os.wait4(child, 0)
signal.setitimer(signal.ITIMER_REAL, 0)
seconds = time.perf_counter() - start

megabytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
cpu_seconds = usage.ru_utime + usage.ru_stime
print(f"\n{os.waitstatus_to_exitcode(status)} {seconds} {cpu_seconds} {megabytes}", file=sys.stderr)
