"""Draws puzzles finished against time, a panel for each set."""

from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator

from .solvers import NAMES
from .standings import title

_STYLES = {"pytracks": ("#d55e00", "-"), "cadical": ("#0072b2", "--"), "cpsat": ("#555555", ":")}


def draw(contests, limit, path):
    columns = min(3, len(contests))
    rows = -(-len(contests) // columns)
    figure = Figure(figsize=(max(4.5, 3.2 * columns), 2.4 * rows + 0.7), layout="constrained")
    lines = {}
    for place, (name, contest) in enumerate(contests.items(), 1):
        lines |= _panel(figure.add_subplot(rows, columns, place), name, contest, limit)
    figure.legend(lines.values(), lines.keys(), loc="outside upper center", ncols=3, frameon=False)
    figure.supxlabel("CPU seconds allowed for each puzzle", fontsize=10)
    figure.supylabel("Puzzles finished", fontsize=10)
    path.parent.mkdir(parents=True, exist_ok=True)
    figure.savefig(path, dpi=100)


def _panel(axes, name, contest, limit):
    lines, fastest = {}, 1e-4
    for solver, (colour, dashes) in _STYLES.items():
        if run := contest.runs.get(solver):
            times = sorted(time for time, claim in zip(run.times, run.claims, strict=True) if claim.count is not None)
            counts = [*range(len(times) + 1), len(times)]
            [lines[NAMES[solver]]] = axes.step([fastest, *times, limit], counts, dashes, color=colour, where="post")
    size = max(len(run.claims) for run in contest.runs.values())
    axes.set(xscale="log", xlim=(fastest * 3, limit), ylim=(-0.04 * size, 1.04 * size))
    axes.set_title(title(name, contest), fontsize=10)
    axes.xaxis.set_major_formatter(FuncFormatter(lambda seconds, _: f"{seconds:g}"))
    axes.yaxis.set_major_locator(MaxNLocator(5, integer=True))
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.25)
    return lines
