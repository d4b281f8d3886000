"""The tables that compare solvers."""

from .figures import Time, markdown, median_and_worst, megabytes, ratio
from .solvers import NAMES


def title(name, contest):
    size = len(next(iter(contest.runs.values())).claims)
    return f"{name}: {size} to {'solve' if contest.most == 1 else 'count'}"


def standings(name, contest):
    rows = [_row(contest, solver) for solver in NAMES if solver in contest.runs]
    return f"**{title(name, contest)}**\n\n{markdown(rows)}"


def summary(contests):
    """A row for each set on which the whole command has met CaDiCaL."""
    met = {name: contest for name, contest in contests.items() if {"command", "cadical"} <= contest.runs.keys()}
    return markdown([_summary_row(name, contest) for name, contest in met.items()]) if met else ""


def _summary_row(name, contest):
    ours, cadical, cpsat, calls = map(contest.runs.get, ("command", "cadical", "cpsat", "pytracks"))
    return {
        "Set": title(name, contest),
        "pytracks": _total(ours),
        "CaDiCaL": _total(cadical),
        "Ratio": ratio(_total(ours), _total(cadical)),
        "CP-SAT": _total(cpsat) if cpsat else "",
        "Verified": contest.tally("command")["verified"],
        "Worst": median_and_worst(_times(calls))[1] if calls else "",
        "Peak memory": megabytes(ours.megabytes),
    }


def losses(contests):
    """For each set, where pytracks is behind CaDiCaL. Empty if they have never met."""
    rows = [
        _loss(name, contest) for name, contest in contests.items() if {"pytracks", "cadical"} <= contest.runs.keys()
    ]
    return markdown(rows) if rows else ""


def _row(contest, solver):
    run, tally = contest.runs[solver], contest.tally(solver)
    median, worst = median_and_worst(_times(run)) if run.times else ("", "")
    return {
        "Solver": NAMES[solver],
        "Finished": sum(claim.count is not None for claim in run.claims),
        "Verified": f"{tally['verified']}" + (f", **{tally['wrong']} wrong**" if tally["wrong"] else ""),
        "Total": _total(run),
        "Over CaDiCaL": ratio(_total(run), _total(contest.runs["cadical"]))
        if solver != "cadical" and "cadical" in contest.runs
        else "",
        "Median": median,
        "Worst": worst,
        "Peak memory": megabytes(run.megabytes),
    }


def _loss(name, contest):
    ours, theirs = contest.runs["pytracks"], contest.runs["cadical"]
    pairs = zip(_times(ours), _times(theirs), strict=True)
    lost = [(mine, other) for mine, other in pairs if mine.seconds > other.seconds and not other.cut_short]
    worst = max(lost, key=lambda pair: pair[0].seconds - pair[1].seconds, default=None)
    # Only finished puzzles tell their search time, so with any other the sum is a lower bound.
    search = Time(theirs.search_seconds, _total(theirs).cut_short)
    return {
        "Set": name,
        "Puzzles lost": f"{len(lost)} of {len(ours.times)}",
        "Widest loss": f"{worst[0]} to {worst[1]}" if worst else "",
        "CaDiCaL's search alone": search if search.seconds else "",
        "pytracks over that": ratio(_total(ours), search) if search.seconds else "",
    }


def _times(run):
    return [Time(seconds, claim.count is None) for seconds, claim in zip(run.times, run.claims, strict=True)]


def _total(run):
    return Time(run.seconds, any(claim.count is None for claim in run.claims))
