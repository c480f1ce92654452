"""A finished game as `log` and `review` both print it."""

from __future__ import annotations

from datetime import date
from typing import TYPE_CHECKING, Any

from psion_port.games import kinds
from psion_port.games.record import DAILY, daily_date

if TYPE_CHECKING:
    from psion_port.log.entry import Entry

_PLACES = 6


def fields(entry: Entry, day: date | None) -> dict[str, Any]:
    daily = daily_date(entry.record) if DAILY in entry.labels else None
    players = [
        {
            "name": each.name,
            "score": each.score,
            "lost": each.lost if entry.has_loss else None,
            "left": each.left,
        }
        for each in entry.players
    ]
    return {
        "game": entry.kind,
        "date": day and day.isoformat(),
        "rules": entry.rules,
        "marks": [*entry.labels, *["cut-short"] * entry.cut_short],
        "players": players,
        "record": entry.record,
        "daily": daily and daily.isoformat(),
    }


def line(game: dict[str, Any]) -> str:
    players = ", ".join(_standing(game["game"], **player) for player in game["players"])
    sort = " ".join([game["rules"], *game["marks"]])
    if game["daily"] not in (None, game["date"]):
        sort += f" of {game['daily']}"
    return "  ".join(filter(None, (game["date"], game["game"], sort, players)))


def _standing(kind: str, name: str, score: int, lost: float | None, left: bool) -> str:
    notes = ["left"] * left + ([] if lost is None else [f"lost {kinds.named(kind).figure(lost, 2)}"])
    return f"{name}: {score}" + (f" ({', '.join(notes)})" if notes else "")


def rounded(value: float) -> float:
    return round(value, _PLACES)
