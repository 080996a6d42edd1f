"""What surrounds the routes: the server, limits, security and static files."""
