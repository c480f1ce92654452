"""A file of records that another file has no room for. That one decides which of them count."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from psion_port.files.bits import BitReader, BitWriter
from psion_port.files.format import BitFormat
from psion_port.files.offers import Offer
from psion_port.games.codec import RecordError
from psion_port.games.record import Record

# The newest comes first. They stay as text until one is wanted, since reading a record replays it.
Records = tuple[str, ...]


def record_list(
    name: str,
    magic: bytes,
    goes_with: str,
    most: int,
    most_bytes: int,
    older_readers: Sequence[Callable[[BitReader], Records]] = (),
) -> BitFormat[Records]:
    """Returns the format of a list that keeps its newest `most` records."""

    def write(writer: BitWriter, records: Records) -> None:
        writer.number(16, len(records[:most]))
        for text in records[:most]:
            writer.text(text)

    def merge(base: Records, mine: Records, theirs: Records) -> Records:
        old = set(base)
        return _each_once([*(text for text in mine if text not in old), *theirs, *mine])[:most]

    def offers(here: Records, arriving: Records) -> list[Offer[Records]]:
        # Either side's newest may be the one that counts, so neither may crowd the other out.
        joined = _each_once([*here[: most // 2], *arriving, *here])[:most]
        return [Offer(lambda _: joined, "records")]

    return BitFormat(
        name=name,
        magic=magic,
        most_bytes=most_bytes,
        blank=(),
        write=write,
        readers=(*older_readers, _read),
        merge=lambda base, mine, theirs: theirs if mine == base else merge(base, mine, theirs),
        offers=offers,
        goes_with=goes_with,
    )


@lru_cache(16)
def opened(text: str) -> Record | None:
    """Returns a listed record, or None if it cannot be read."""
    try:
        return Record.from_text(text)
    except RecordError:
        return None


def _read(reader: BitReader) -> Records:
    return tuple(reader.text() for _ in range(reader.number(16)))


def _each_once(texts: Iterable[str]) -> Records:
    return tuple(dict.fromkeys(texts))
