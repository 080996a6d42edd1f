"""Stored games. The only package that knows SQL."""
