"""A genome: named numbers that say how a computer player plays, kept as a small JSON file."""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import Field, asdict, dataclass, field, fields
from importlib.resources import files
from pathlib import Path
from typing import ClassVar, Self

FORMAT_VERSION = 2
_LARGEST_FILE = 100_000


class BadGenome(ValueError):
    pass


def gene(least: float, most: float, usual: float | None = None, since: int = 1) -> float:
    """Breeding starts around its `usual` value, which it also has in a file from before it."""
    usual = (least + most) / 2 if usual is None else usual
    made: float = field(default=usual, metadata={"range": (least, most), "since": since})
    return made


@dataclass(frozen=True, eq=False)  # so that it is quick to hash, as a key of caches
class Genome:
    game: ClassVar[str]

    @classmethod
    def ranges(cls) -> dict[str, tuple[float, float]]:
        return {each.name: each.metadata["range"] for each in fields(cls)}

    @classmethod
    def within_ranges(cls, places: Sequence[float], fixed: Mapping[str, float]) -> Self:
        """Each gene that is not `fixed` lies at its place, from 0 to 1, along its range."""
        free = [(name, *ends) for name, ends in cls.ranges().items() if name not in fixed]
        genes = {
            name: round(least + (most - least) * float(place), 4)
            for (name, least, most), place in zip(free, places, strict=True)
        }
        return cls(**genes, **fixed)

    def places(self, fixed: Collection[str] = ()) -> list[float]:
        """What `within_ranges` would make it from."""
        free = [(name, *ends) for name, ends in self.ranges().items() if name not in fixed]
        return [(getattr(self, name) - least) / (most - least) for name, least, most in free]

    @classmethod
    def shipped(cls, name: str) -> Self:
        return cls.from_json((files(__package__) / "genomes" / f"{name}.json").read_bytes())

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            with path.open("rb") as file:
                return cls.from_json(file.read(_LARGEST_FILE + 1))
        except OSError as error:
            raise BadGenome(f"cannot read the genome {path}: {error.strerror}") from None
        except BadGenome as error:
            raise BadGenome(f"{path} is refused: {error}") from None

    @classmethod
    def from_json(cls, raw: bytes) -> Self:
        data = _parsed(raw)
        version = data.get("format")
        if type(version) is not int or version < 1:
            raise BadGenome('it has no "format", a whole number from 1, so it is not a genome')
        if version > FORMAT_VERSION:
            raise BadGenome(f"its format is {version}, which needs a newer poker_plugin")
        if data.get("game") != cls.game:
            raise BadGenome(f"it is for the game {data.get('game')!r}, not {cls.game!r}")
        if not isinstance(genes := data.get("genes"), dict):
            raise BadGenome('its "genes" must be an object of names and numbers')
        ranges = cls.ranges()
        if unknown := [name for name in genes if name not in ranges]:
            raise BadGenome(f"there is no gene {unknown[0]!r}")
        later = {f.name: getattr(cls, f.name) for f in fields(cls) if _since(f) > version}
        genes = later | genes
        for name, (least, most) in ranges.items():
            if name not in genes:
                raise BadGenome(f"the gene {name} is missing")
            if type(value := genes[name]) not in (int, float) or not least <= value <= most:
                raise BadGenome(
                    f"the gene {name} must be a number from {least} to {most}, not {value!r:.40}"
                )
        return cls(**genes)

    def to_json(self, made_by: str) -> str:
        data = {"format": max(map(_since, fields(self))), "game": self.game, "made_by": made_by}
        return json.dumps(data | {"genes": asdict(self)}, indent=2) + "\n"


def _since(gene: Field[float]) -> int:
    return int(gene.metadata["since"])


def _parsed(raw: bytes) -> dict[str, object]:
    """Bytes, so that `json` finds the encoding, whichever editor saved the file."""
    if len(raw) > _LARGEST_FILE:
        raise BadGenome("it is far too large for a genome")
    try:
        data = json.loads(raw, object_pairs_hook=_once_each)
    except BadGenome:
        raise
    except (ValueError, RecursionError) as error:
        raise BadGenome(f"it is not JSON ({error})") from None
    if not isinstance(data, dict):
        raise BadGenome("it must be a JSON object")
    return data


def _once_each(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for name, value in pairs:
        if name in found:
            raise BadGenome(f"{name!r} appears twice")
        found[name] = value
    return found
