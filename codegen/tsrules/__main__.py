"""`python3 -m tsrules`."""

import sys

from .cli import main

sys.exit(main())
