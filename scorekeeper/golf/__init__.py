"""The game itself: standard library only, immutable values, no I/O."""
