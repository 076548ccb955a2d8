"""Refusing a write that would replace something which its author has not seen.

A form or an API answer carries the `revision` that it was drawn from, and the write sends it back.
Compare it in the write's transaction, with the row read by `select_for_update`.
"""

import hashlib
import json
from typing import Any

from django import forms

from base.errors import ConflictError
from base.words import _

Revision = int | str


def revision_of(*values: object) -> str:
    """For what does not count its changes: a digest of the plain values that a write replaces."""
    return hashlib.sha256(json.dumps(values, sort_keys=True, default=str).encode()).hexdigest()[:16]


def require_revision(seen: Revision | None, now: Revision, message: str = "") -> None:
    """A write that names no revision is made to whatever is there."""
    if seen not in (None, "") and str(seen) != str(now):
        raise ConflictError(
            message or _("This has changed since you last saw it, so your change was not made.")
        )


class RevisionForm(forms.Form):
    """Draw it with `initial={"revision": …}`, and answer with its `status`."""

    revision = forms.CharField(required=False, widget=forms.HiddenInput)
    status = 200

    def require_revision(self, now: Revision, message: str = "") -> None:
        """A refused form keeps what was typed. Its author has now been told, and may save again."""
        message = message or _(
            "This was changed elsewhere after you opened it, so nothing was saved. "
            "Save again to replace it with what you typed."
        )
        try:
            require_revision(self.cleaned_data["revision"], now, message)
        except ConflictError:
            data: Any = self.data.copy()  # type: ignore[attr-defined]
            data[self.add_prefix("revision")] = str(now)
            self.data, self.status = data, 409
            raise
