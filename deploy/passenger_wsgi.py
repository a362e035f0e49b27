"""Where Passenger enters Bande. It runs this with the .venv's Python, and the settings in the environment."""

import os
import sys
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]

os.chdir(CHECKOUT)  # The default data folder lies below the working directory.
sys.path.insert(0, str(CHECKOUT))
# numpy would start a thread for every core, and shared hosts ration threads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from app import create_app

application = create_app()
