"""The one kind of error that is shown to users as it is."""


class UserError(Exception):
    """What was asked cannot be done; the message is one sentence that names the cause.

    The command line prints it and exits with 2, the API answers 400, a page shows it in place,
    and a job fails with it. Any other exception is a bug.
    """

    status = 400


class ConflictError(UserError):
    """A change was made from an outdated view of something, and would overwrite a newer one."""

    status = 409


class NotReadyError(UserError):
    """The same request is likely to succeed in a while; the message says what it waits for."""

    status = 503

    def __init__(self, message: str, share: float | None = None) -> None:
        super().__init__(message)
        self.share = share  # how much of that is done, from 0 to 1, where it is known
