"""Cards, numbers and dates as people type or dictate them: read, or refused, but never guessed."""
