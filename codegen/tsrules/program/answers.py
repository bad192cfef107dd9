"""The program's answers, for people and for comparing."""

from .client import Answer, Entry


def kind_of(answer: Answer) -> str:
    if isinstance(answer, list):
        return "best case" if None in answer else "range"
    return "missing" if isinstance(answer, str) else "exact"


def typical(answer: Answer) -> float | None:
    """One number to sort and compare by: the middle of a range, or the closed end of a best
    case."""
    if isinstance(answer, list):
        ends = [end for end in answer if end is not None]
        return sum(ends) / len(ends)
    return None if isinstance(answer, str) else answer


def short_number(number: float) -> str:
    return f"{number:,.0f}" if abs(number) >= 1000 else f"{number:.4g}"


def shown(entry: Entry, answer: Answer) -> str:
    """In a modder's unit, which it leaves out. A best case never looks like a plain number."""
    if isinstance(answer, str):
        return answer.removeprefix("undefined: ")
    scale = entry.shown_unit[1]
    if not isinstance(answer, list):
        return entry.words.split(",")[int(answer)] if entry.words else short_number(answer * scale)
    least, greatest = (None if end is None else short_number(end * scale) for end in answer)
    if least and greatest:
        return f"{least} to {greatest}"
    return f"at least {least}" if least else f"at most {greatest}"
