"""Scorekeeper, for the card game Golf."""

import sys

from scorekeeper._moved import MovedModules

sys.meta_path.insert(0, MovedModules())
