"""Groups in the database. `groups.Groups` is the way in; `appearing` makes them unasked."""
