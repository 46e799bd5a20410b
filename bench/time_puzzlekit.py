"""Times puzzlekit on Nurikabe: reads a JSON grid a line and writes a JSON answer a line. The argument is seconds for each."""

import json
import sys
import time

import puzzlekit

VERDICTS = {"Optimal": "solved", "Feasible": "solved", "Infeasible": "none"}
OPTIONS = {"time_limit_sec": float(sys.argv[1]), "num_search_workers": 1}


def solve(grid):
    puzzle = {"num_rows": len(grid), "num_cols": len(grid[0]), "grid": grid}
    start = time.perf_counter()
    result = puzzlekit.solve(puzzle, "nurikabe", solver_options=OPTIONS)
    ms = 1000 * (time.perf_counter() - start)
    return {"verdict": VERDICTS.get(result.solution_data.get("status"), "unknown"), "ms": ms}


# The first call imports the solver, which is no part of solving.
solve([["1", "-"], ["-", "-"]])
for line in sys.stdin:
    print(json.dumps(solve(json.loads(line))))
