"""Where Passenger enters Bande, from here or from a copy at the top of the checkout, where cPanel looks.

The system's Python may be the first to read this, so it keeps to the syntax of 3.6.
"""

import gc
import os
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
CHECKOUT = HERE if (HERE / "app.py").exists() else HERE.parent
PYTHON = str(CHECKOUT / ".venv/bin/python")

# cPanel starts the system's Python, and has no setting for another.
if sys.prefix == sys.base_prefix and sys.executable != PYTHON and Path(PYTHON).exists():
    os.execv(PYTHON, [PYTHON, *sys.argv])

os.chdir(CHECKOUT)  # The default data folder lies below the working directory.
sys.path.insert(0, str(CHECKOUT))
# numpy would start a thread for every core, and shared hosts ration threads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# Release 1's copy of this file kept the data there, and an empty hall must not take its place.
ABOVE = CHECKOUT.parent / "baza"
IS_DEFAULT = not any(map(os.environ.get, ("BANDE_DATA", "BANDE_DATABASE_URL")))
if IS_DEFAULT and (ABOVE / "format.json").exists() and not Path("baza/format.json").exists():
    raise RuntimeError(f"there is a hall in {ABOVE}; set BANDE_DATA to it, or to a folder for a new one")

gc.disable()  # It would go through the modules again and again, while the first visitor waits.
from app import create_app

application = create_app()
gc.freeze()
gc.enable()
