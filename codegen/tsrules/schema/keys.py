"""One key of the schema: its reader, its default, and the rules by which it is read."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ..text import capped, folded
from . import kinds
from .numerals import wrapped
from .readers import KEEP, NUMBERS, Value, readers, stored_default

WIDTHS = {"i8": (8, True), "u8": (8, False), "i16": (16, True), "u32": (32, False)}


class Key(NamedTuple):
    """docs/schema.md explains the options that users can set."""

    name: str
    reader: str
    art: bool
    numbers: str
    """The game whose readers apply."""
    default: Any = ""
    own_name: bool = False
    width: str = ""
    cap: int = 0
    minimum: int = 0
    reset: str = ""
    follows: str = ""
    while_empty: str = ""
    implied_by: Sequence[str] = ()
    only_with: Sequence[str] = ()
    only_beside: str = ""
    first_file_only: bool = False
    own_section: bool = False
    computed: bool = False
    unsupported: str = ""

    spelled: str = ""
    """The key that it reads in a file, if that is not its name."""
    named_by: str = ""
    """For an art key: the key whose value names its section, in place of `Image`."""
    chosen_by: Sequence[str] = ()
    """A flag, and the values for yes and for no: chosen while empty, or always if `computed`."""
    linked: bool = False
    """A reference to particles that is looked up. A bare `none` is a name there."""
    cannot_clear: bool = False
    """`<none>` keeps the earlier value."""
    creates_nothing: bool = False
    """A reference that stays text."""
    kind_chosen_by: str = ""
    """It stays text, but creates a type of the kind that this other key names."""
    reset_to: str = ""
    """Section.Key, whose current value a reset takes in place of the default."""
    else_final: str = ""
    """Section.Key, whose value after the last layer it takes if no layer sets it."""
    per_armor: str = ""
    """Read with the named armors. `Prefix.armor` sets one entry."""

    @property
    def written(self) -> str:
        return self.spelled or self.name

    @property
    def target(self) -> str:
        """The kind that the key refers to, if it is a reference or a list of them."""
        return self.reader.partition("ref:")[2]

    @property
    def is_link(self) -> bool:
        """Whether it holds records. Any other reference holds text."""
        return self.linked or (self.target in kinds.MAIN and not self.creates_nothing)

    @property
    def depends_on(self) -> list[str]:
        single = (self.follows, self.while_empty, self.named_by, self.kind_chosen_by)
        return list(filter(None, (*single, *self.chosen_by[:1], *self.implied_by, *self.only_with)))

    def stored_default(self) -> Value:
        if self.is_link and not self.reader.startswith("list:"):
            return None
        return self._narrowed(stored_default(self.reader, self.default))

    def read(self, text: str, previous: Value) -> Value:
        if self.linked:
            name = capped(text, self.cap)
            return name if folded(name) != "<none>" else KEEP if self.cannot_clear else ""
        value = readers(self.numbers)[self.reader](text, previous)
        return value if value is KEEP else self._narrowed(value)

    def _narrowed(self, value: Value) -> Value:
        if self.cap:
            return capped(value, self.cap)
        if self.width in WIDTHS:
            bits, signed = WIDTHS[self.width]
            value = wrapped(value, bits, signed=signed)
        elif self.width:
            value = NUMBERS[self.numbers].binary32(value)
        return max(value, self.minimum) if self.minimum else value


Keys = dict[str, Key]

USER_OPTIONS = Key._fields[Key._fields.index("default") : Key._fields.index("spelled")]
