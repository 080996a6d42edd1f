"""A blueprint for each page or part of the API. No route imports another."""
