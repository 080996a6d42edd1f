"""A group: people, the results of their games, and the records that those add up to."""
