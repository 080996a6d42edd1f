"""Turns planned pages into HTML, and into PDF with WeasyPrint in a worker process."""
