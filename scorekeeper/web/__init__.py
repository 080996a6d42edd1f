"""Pages and the JSON API. The only package that knows Flask and WTForms."""
