"""A group's state, as the API sends it."""

import orjson
from flask import Response

from scorekeeper.golf.group.records import ALL_TIME, Period
from scorekeeper.store.groups.rows import StoredGroup
from scorekeeper.web.helpers.group_context import groups


def state_response(group: StoredGroup, status: int = 200, period: Period = ALL_TIME, **more: object) -> Response:
    """A JSON response with the group's name, people and games in a period, and any `more` keys."""
    records = groups().records(group, period)
    state = {
        "name": group.name,
        "people": [
            {"id": person.id, "name": person.name, "anonymous": person.anonymous}
            | {"colour": person.colour, "retired": person.retired}
            | {key: getattr(records.tally(person.id), key) for key in ("games", "wins", "average")}
            for person in groups().people(group)
        ],
        "games": [
            {"watch_token": game.watch_token, "date": game.date, "finished": game.finished, "decided": game.decided}
            | ({"token": game.token} if game.token else {})
            for game in groups().listed_games(group, period)
        ],
    }
    return Response(orjson.dumps(state | more), status, content_type="application/json")
