"""A stored deck's live figures. A worker plays them as an errand, so no job is ever ahead."""

from contextlib import suppress
from dataclasses import dataclass, field

from base.errors import NotReadyError, UserError
from base.jobs import errands
from base.words import ngettext
from decks.decklist import DeckList, Zone
from decks.entry_rows import list_of
from decks.formats import Format
from decks.models import Deck, Version
from decks.stored import history
from decks.user_formats import format_named
from simulator.engine.estimates import Json
from simulator.engine.plan import Plan
from simulator.runs.live import playing
from simulator.runs.live.figures import Reading
from simulator.runs.planning import own_effects

_UNPLAYED = (Zone.SIDE, Zone.MAYBE)
_VERSIONS_LOOKED_THROUGH = 100


@dataclass(frozen=True)
class LiveFigures:
    figures: list[Reading] = field(default_factory=list)
    report: Json = field(default_factory=dict)
    since: Version | None = None  # what the changes are measured from
    warnings: list[Json] = field(default_factory=list)  # why some figures are not trusted
    wait: NotReadyError | None = None  # why there are no figures yet

    @property
    def state(self) -> str:
        if self.wait is None:
            return "ready"
        return "loading" if self.wait.share is None else "compiling"


def live_figures(deck: Deck, since: int | None = None) -> LiveFigures:
    """With the change from version `since`, or else from before the last edit to what is played.

    Raises UserError for a deck that cannot be played yet.
    """
    deck_format = format_named(deck.format, deck.owner)
    texts = own_effects(deck.owner, deck_format)
    plan, old = _plan(list_of(deck), deck_format, texts), None
    earlier = _before_last_edit(deck) if since is None else history.version_of(deck, since)
    if earlier:
        with suppress(UserError):  # it could not be played then, so there is no change to show
            old = _plan(history.contents_of(earlier), history.format_of(earlier), texts)
    try:
        played = errands.ask(playing.play, deck_format.game.id, plan, old)
    except NotReadyError as error:
        return LiveFigures(wait=error)
    compared = earlier if played.compared else None
    return LiveFigures(played.figures, played.report, compared, played.warnings)


def _plan(contents: DeckList, deck_format: Format, texts: dict[str, str]) -> Plan:
    """Less than half a deck plays nothing like the whole, so its figures would mislead."""
    if contents.size(Zone.MAIN) < (least := deck_format.main_size // 2):
        message = ngettext(
            "The figures start once the main deck has {count} card.",
            "The figures start once the main deck has {count} cards.",
            least,
        )
        raise UserError(message.format(count=least))
    return Plan.of(contents, deck_format, texts=texts)


def _before_last_edit(deck: Deck) -> Version | None:
    versions = iter(deck.versions.defer("contents")[:_VERSIONS_LOOKED_THROUGH])
    for version in versions:
        change = version.difference
        if "format" in change.also or any(each.zone not in _UNPLAYED for each in change.cards):
            return next(versions, None)
    return None
