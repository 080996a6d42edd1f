"""Scorekeeper, for the card game Golf."""
