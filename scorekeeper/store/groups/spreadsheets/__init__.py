"""Imports a spreadsheet's scores into a group. Start with `planning`, which finds what is new."""
