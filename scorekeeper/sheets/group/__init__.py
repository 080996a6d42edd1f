"""A group’s standings on paper."""
