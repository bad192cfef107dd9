"""Suggestions for a name that is nearly right."""

from collections.abc import Iterable


def bare(name: str) -> str:
    """A name without the differences that its author cannot see or would not expect to matter."""
    return "".join(c for c in name.casefold() if c.isalnum())


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The known name that `name` is most likely a slip for. Few slip on the first letter."""
    import difflib  # clean files never need this import

    wanted = bare(name[:64])
    first = wanted[:1]
    alike = sorted(
        o for o in known if (o[:1].lower() if o[:1].isalnum() else bare(o[:3])[:1]) == first
    )
    by_bare = {bare(other): other for other in alike}
    close = difflib.get_close_matches(wanted, by_bare, n=1, cutoff=0.75 if len(wanted) < 6 else 0.8)
    return by_bare[close[0]] if close else None


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """A clause to end a message with, or nothing."""
    suggestion = nearest(name, known)
    return f"; did you mean {suggestion}?" if suggestion else ""
