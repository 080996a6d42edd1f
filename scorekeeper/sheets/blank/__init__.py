"""The blank score sheet."""
