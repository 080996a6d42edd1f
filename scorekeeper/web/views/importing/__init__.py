"""What the preview of an import shows. Start with `preview`."""
