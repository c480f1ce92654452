"""A finished game as `log` and `review` both print it."""

from collections.abc import Iterable
from datetime import date
from typing import Any

from psion_port.games import kinds

_PLACES = 6


def fields(
    kind: str,
    day: date | None,
    rules: str,
    marks: Iterable[str],
    players: Iterable[tuple[str, int, float | None]],
    record: str,
) -> dict[str, Any]:
    return {
        "game": kind,
        "date": day and day.isoformat(),
        "rules": rules,
        "marks": list(marks),
        "players": [
            {"name": name, "score": score, "lost": lost and rounded(lost)} for name, score, lost in players
        ],
        "record": record,
    }


def line(game: dict[str, Any]) -> str:
    players = ", ".join(_standing(game["game"], **player) for player in game["players"])
    sort = " ".join([game["rules"], *game["marks"]])
    return "  ".join(filter(None, (game["date"], game["game"], sort, players)))


def _standing(kind: str, name: str, score: int, lost: float | None) -> str:
    return f"{name}: {score}" + ("" if lost is None else f" (lost {kinds.named(kind).figure(lost, 2)})")


def rounded(value: float) -> float:
    return round(value, _PLACES)
