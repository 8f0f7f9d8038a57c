"""Reads [{script, points}] as JSON, runs each script as a program, and writes what it printed and predicts."""

import contextlib
import io
import json
import sys

outcomes = []
for case in json.load(sys.stdin.buffer):
    names = {"__name__": "__main__"}
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        exec(case["script"].encode(), names)
    outcomes.append(
        {
            "printed": printed.getvalue().splitlines(),
            "features": names["FEATURES"],
            "scores": names["scores"](case["points"]).tolist(),
            "predicted": names["predict"](case["points"]),
        }
    )
json.dump(outcomes, sys.stdout)
