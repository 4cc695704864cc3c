"""The game's own translation: a gettext catalogue, in which a message's context is its key."""

import gettext
import re
from collections.abc import Iterator, Mapping
from io import BytesIO
from pathlib import Path

import django
from django.conf import settings
from django.utils.translation import to_locale

from poker_plugin import __version__
from poker_plugin.text import rewording
from poker_plugin.text.rewording import CHIPS, Wording

_DOMAIN = "poker_plugin"
_CHIPS = "chip_names"  # the context of the noun by itself
_UTF_8 = "text/plain; charset=UTF-8"
_DJANGOS = Path(django.__file__).parent / "conf" / "locale"


def find() -> Path | None:
    """That of LANGUAGE_CODE or, for `pt-br` say, else that of `pt`."""
    locale = to_locale(settings.LANGUAGE_CODE)
    paths = (
        _path(folder, name).with_suffix(suffix)
        for name in (locale, locale.partition("_")[0])
        for folder in (_own_folder(), *settings.LOCALE_PATHS)
        for suffix in (".po", ".mo")
    )
    return next((path for path in paths if path.is_file()), None)


def read(path: Path, known: Mapping[str, str]) -> tuple[Wording, list[str]]:
    """All of it that can be used, and what is wrong with the rest."""
    import polib

    file = (polib.pofile if path.suffix == ".po" else polib.mofile)(str(path))
    rule = gettext.GNUTranslations(BytesIO(file.to_binary())).plural  # type: ignore[attr-defined]
    own = {
        entry.msgctxt: [text for _, text in sorted(entry.msgstr_plural.items())] or [entry.msgstr]
        for entry in file.translated_entries()
    }
    chips = tuple(own.pop(_CHIPS, ()))
    messages, faults = rewording.sifted(own, known, _plurals(file.metadata))
    if not all(map(rewording.is_plain, chips)):
        chips, faults = (), [*faults, f"{_CHIPS!r} must be plain text."]
    return Wording(messages, chips, rule), faults


def update(language: str, known: Mapping[str, str]) -> tuple[Path, int]:
    """Write a language's file, keeping what is translated. Returns it, and how much is not."""
    import polib

    locale = to_locale(language)
    path, template = _path(_own_folder(), locale), polib.POFile()
    file = polib.pofile(str(path)) if path.exists() else polib.POFile()
    file.metadata = file.metadata or {"Language": locale, "Plural-Forms": _plural_rule(locale)}
    file.metadata |= {"Project-Id-Version": f"{_DOMAIN} {__version__}", "Content-Type": _UTF_8}
    file.encoding = "utf-8"
    for key, text, plural in _entries(known):
        forms = dict.fromkeys(range(_plurals(file.metadata)), "") if plural else {}
        template.append(
            polib.POEntry(msgctxt=key, msgid=text, msgid_plural=plural, msgstr_plural=forms)
        )
    file.merge(template)
    path.parent.mkdir(parents=True, exist_ok=True)
    file.save(str(path))
    return path, len(template) - len(file.translated_entries())


def _entries(known: Mapping[str, str]) -> Iterator[tuple[str, str, str]]:
    yield _CHIPS, *CHIPS
    for key, text in known.items():
        if text:
            yield key, text, text if rewording.has_plurals(key, text) else ""


def _plurals(metadata: Mapping[str, str]) -> int:
    found = re.search(r"nplurals *= *(\d+)", metadata.get("Plural-Forms", ""))
    return int(found[1]) if found else 2


def _plural_rule(locale: str) -> str:
    """As Django's own translation has it."""
    try:
        return gettext.translation("django", _DJANGOS, [locale]).info()["plural-forms"]
    except (FileNotFoundError, KeyError):
        raise LookupError(f"Django knows no language {locale!r}") from None


def _own_folder() -> Path:
    return Path(settings.GAME_DIR, "locale")


def _path(folder: str | Path, locale: str) -> Path:
    return Path(folder, locale, "LC_MESSAGES", f"{_DOMAIN}.po")
