"""The Jinja2 templates, in which all output text lives."""

import sys
from pathlib import Path

from .errors import PROGRAM, InputError

_TEMPLATES = Path(__file__).parent / "templates"


def render(template: str, folder: Path = _TEMPLATES, /, **context: object) -> str:
    try:
        import jinja2  # slow, and lint and explain do without it
    except ImportError:
        text = f"Jinja2 is missing; install it with `{sys.executable} -m pip install jinja2`"
        raise InputError(PROGRAM, text) from None
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(folder),
        autoescape=".html" in template,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    return environment.get_template(template).render(context)
