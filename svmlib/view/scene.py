"""Describe a whole solution path for the browser, which interpolates it and decides nothing.

The *stops* of a path are its stretches and the knots between them, in order. Each stop lists the
roles that differ from the stop before. Knots also carry w and the α of their margin SVs; so does
a stretch with ties, where a line between its knots might not show the right roles.
js/types.d.ts documents every field.
"""

import math
from base64 import b64encode
from collections.abc import Iterator
from dataclasses import asdict
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np

from svmlib.core.arithmetic import Array, Number, fraction
from svmlib.core.errors import NotSeparableError, PrecisionError, within_float64
from svmlib.core.homotopy import amended
from svmlib.core.inputs import Problem
from svmlib.core.path import SolutionPath
from svmlib.core.solution import MARGIN_SV, NON_SV, Solution, role_codes


class Stop(NamedTuple):
    C: Number
    roles: Array
    alpha: Array | None = None  # of the margin SVs
    w: Array | None = None
    unique: bool = True


def describe_points(problem: Problem) -> dict[str, Any]:
    kernel = problem.kernel and {
        "name": type(problem.kernel).__name__,
        **{key: float(fraction(value)) for key, value in asdict(problem.kernel).items()},
    }
    return {
        "X": problem.X.astype(float).tolist(),
        "y": problem.y.astype(int).tolist(),
        "classes": [str(label) for label in problem.classes],
        "names": problem.feature_names,
        "kernel": kernel,
    }


def describe_solution(solution: Solution) -> dict[str, Any]:
    roles = role_codes(solution.alpha, solution.C)
    alpha = solution.alpha[roles == MARGIN_SV]
    stop = Stop(solution.C, roles, alpha, solution.w, solution.alpha_unique)
    return pack([stop]) | {"partial": True, "flat": solution.margin_width == math.inf}


def describe_path(path: SolutionPath) -> dict[str, Any]:
    stops: list[Stop] = []
    try:
        with within_float64():
            for stop in trace(path):
                stops.append(stop)
    except PrecisionError:  # stop at the last knot that could be certified
        stops = stops[: len(stops) // 2 * 2]
        if not stops:
            raise
    endless = len(stops) % 2 == 1
    hard_from, slope, blame = path.hard_margin_from if endless else None, [], []
    if endless and hard_from is None:
        slope = path._tail[1][stops[-1].roles == MARGIN_SV].astype(float).tolist()
        try:
            path.at(math.inf)
        except NotSeparableError as error:
            blame = list(error.points)
        except PrecisionError:  # still inseparable: the points whose α grows without end prove it
            blame = np.flatnonzero(path._tail[1]).tolist()
    knots = [stop.C for stop in stops[1::2]]
    return pack(stops) | {
        "labels": [str(C) for C in knots] if path._problem.exact else None,
        "cMax": None if endless else float(knots[-1]),
        "hardFrom": hard_from and float(hard_from),
        "slope": slope,
        "blame": blame,
        "flat": path.at(stops[0].C).margin_width == math.inf,
    }


def trace(path: SolutionPath) -> Iterator[Stop]:
    pieces, dual = path._pieces, path._dual
    status, done = np.full(len(dual.y), NON_SV, np.int8), 0
    linear = path._problem.kernel is None

    def solved(C: Number) -> Stop:
        fit, unique = path._polish(C, status)
        alpha = np.abs(fit.u)
        roles = role_codes(alpha, C)
        return Stop(
            C, roles, alpha[roles == MARGIN_SV], dual.normal(fit) if linear else None, unique
        )

    for piece in pieces:
        for i, value in path._log[done : piece.changes]:
            status[i] = value
        done = piece.changes
        if piece.along is None or piece is pieces[-1]:
            yield solved(piece.inside)
        else:
            yield Stop(piece.inside, amended(status, piece.along))
        if piece.at_end is not None and (piece.w is not None or not linear):
            roles = amended(status, piece.at_end)
            alpha = piece.alpha[roles[status == MARGIN_SV] == MARGIN_SV]
            yield Stop(piece.end, roles, alpha, piece.w)
        elif piece.end < math.inf:
            yield solved(piece.end)


def pack(stops: list[Stop]) -> dict[str, Any]:
    changes, before = [], np.full(len(stops[0].roles), NON_SV)
    for stop in stops:
        changed = np.flatnonzero(stop.roles != before)
        changes.append((3 * changed + stop.roles[changed]).tolist())
        before = stop.roles
    values = [part for stop in stops for part in (stop.w, stop.alpha) if part is not None]
    return {
        "at": [min(float(stop.C), 1e308) for stop in stops],
        "changes": changes,
        "kinds": "".join("-" if s.alpha is None else "u" if s.unique else "m" for s in stops),
        "values": b64encode(np.concatenate(values).astype("<f8").tobytes()).decode(),
    }


def short_fractions(X: Array) -> Array | None:
    """Return X in fractions if it is small and plain enough to be worked by hand."""
    if len(X) > 20 or X.size > 100:
        return None
    exact = np.array([[Fraction(x).limit_denominator(1000) for x in row] for row in X.tolist()])
    short = all(abs(x.numerator) < 10**6 for x in exact.flat)
    return exact if short and (exact.astype(float) == X).all() else None
