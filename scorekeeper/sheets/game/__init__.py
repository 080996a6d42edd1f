"""A game's printed scorecard."""
