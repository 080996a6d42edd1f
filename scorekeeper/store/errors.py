"""What can go wrong with stored games. Each message can be shown as it is."""


class StoreError(Exception):
    """The database cannot be used."""


class UnavailableError(StoreError):
    """The database is full or out of reach. Nothing was changed, and trying again may work."""

    def __init__(self, message: str, reason: str) -> None:
        super().__init__(message)
        self.reason = reason
        """The driver's own words: for whoever runs the server, as they may name its hosts."""


class UnknownLinkError(LookupError):
    def __init__(self) -> None:
        super().__init__("No game has this link. It may be mistyped, or the game was deleted or given a new link.")


class WatchOnlyError(PermissionError):
    def __init__(self) -> None:
        super().__init__("This link is for watching only. Ask someone at the table for the link to score.")
