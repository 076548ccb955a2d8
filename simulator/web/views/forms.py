"""The forms that start simulations."""

from collections.abc import Iterable
from typing import Any

import msgspec
from django import forms
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy

from base import limits
from base.accounts.models import User
from base.web.pages import LinesField
from base.words import _
from cards.games.game import Game
from decks.models import Deck
from decks.user_formats import formats_for
from simulator.engine.simulation import Setting
from simulator.games import simulation_of
from simulator.runs.options import Options, read_options
from simulator.runs.planning import is_one_sided


class _OneTick(forms.CheckboxSelectMultiple):
    """Radio buttons whose value is still a list."""

    input_type = "radio"


class GamesForm(forms.Form):
    games = forms.IntegerField(
        label=gettext_lazy("Games"), min_value=1, max_value=limits.GAMES_A_JOB
    )
    seed = forms.IntegerField(
        label=gettext_lazy("Seed"),
        min_value=0,
        help_text=gettext_lazy("The same seed deals the same games."),
    )

    def __init__(self, request: HttpRequest, last: Options) -> None:
        super().__init__(request.POST or None, initial=msgspec.structs.asdict(last) | last.settings)
        self.settings: list[str] = []

    def add_keep_rule(self, game: Game) -> None:
        if advice := simulation_of(game).keep_rule:
            hint = _("One query and count a line; all must hold. If empty: {rule}")
            self.fields["keep"] = LinesField(
                label=_("Keep an opening hand if it has"),
                required=False,
                widget=forms.Textarea({"rows": 3, "placeholder": "\n".join(advice.example)}),
                help_text=hint.format(rule=_(advice.default)),
            )

    def add_settings(self, settings: Iterable[Setting]) -> None:
        for each in settings:
            self.settings.append(each.key)
            shared: dict[str, Any] = {"label": _(each.label), "initial": each.default}
            tick = forms.CheckboxInput(check_test=bool)  # Django's own test would tick a 0
            self.fields[each.key] = (
                forms.BooleanField(required=False, widget=tick, **shared)
                if (each.least, each.most) == (0, 1)
                else forms.IntegerField(min_value=each.least, max_value=each.most, **shared)
            )

    def add_matches(self) -> None:
        self.fields["best_of"] = forms.TypedChoiceField(
            label=_("What to play"),
            choices={1: _("Single games"), 3: _("Best of three")},
            coerce=int,
            required=False,
            empty_value=None,
        )

    def add_refining(self, game: Game) -> None:
        if "deep" in simulation_of(game).players:
            self.fields["refine"] = forms.IntegerField(
                label=_("Games to refine it with"),
                required=False,
                min_value=0,
                help_text=_(
                    "After the first figures, “deep” plays these. It looks ahead, and is slow."
                ),
            )

    def add_decks(self, owner: User, game: Game, label: str, most: int | None = None) -> None:
        self.fields["decks"] = ticks_for(owner, game, label, single=most == 1)

    def options(self) -> Options:
        chosen = {key: int(self.cleaned_data[key]) for key in self.settings}
        return read_options(self.cleaned_data | {"settings": chosen})


class GoldfishForm(GamesForm):
    draw = forms.BooleanField(label=gettext_lazy("Go second"), required=False)

    def __init__(self, request: HttpRequest, game: Game, last: Options) -> None:
        super().__init__(request, last)
        self.add_refining(game)
        self.add_keep_rule(game)


def seatable_decks(owner: User, game: Game) -> QuerySet[Deck]:
    """Those that can take a player's seat."""
    seatless = [each.id for each in formats_for(owner, game) if is_one_sided(each)]
    return owner.decks.filter(game=game.id).exclude(format__in=seatless).order_by("name")


def ticks_for(owner: User, game: Game, label: str, *, single: bool = False) -> forms.Field:
    return forms.ModelMultipleChoiceField(
        seatable_decks(owner, game),
        label=label,
        widget=_OneTick if single else forms.CheckboxSelectMultiple,
        error_messages={"required": _("Tick at least one deck.")},
    )
