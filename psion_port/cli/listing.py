"""A finished game as `log` and `review` both print it."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import Any

from psion_port.games import kinds
from psion_port.games.record import DAILY, daily_date

_PLACES = 6


def fields(
    kind: str,
    day: date | None,
    rules: str,
    marks: Sequence[str],
    players: Iterable[tuple[str, int, float | None]],
    record: str,
) -> dict[str, Any]:
    daily = daily_date(record) if DAILY in marks else None
    return {
        "game": kind,
        "date": day and day.isoformat(),
        "rules": rules,
        "marks": list(marks),
        "players": [
            {"name": name, "score": score, "lost": lost and rounded(lost)} for name, score, lost in players
        ],
        "record": record,
        "daily": daily and daily.isoformat(),
    }


def line(game: dict[str, Any]) -> str:
    players = ", ".join(_standing(game["game"], **player) for player in game["players"])
    sort = " ".join([game["rules"], *game["marks"]])
    if game["daily"] not in (None, game["date"]):
        sort += f" of {game['daily']}"
    return "  ".join(filter(None, (game["date"], game["game"], sort, players)))


def _standing(kind: str, name: str, score: int, lost: float | None) -> str:
    return f"{name}: {score}" + ("" if lost is None else f" (lost {kinds.named(kind).figure(lost, 2)})")


def rounded(value: float) -> float:
    return round(value, _PLACES)
