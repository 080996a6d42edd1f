"""Reading a page's text and sending its forms the way a browser would."""

from lxml import html


def parse(response):
    """The page as a tree. lxml is quick, but `markup.py` has the parser that mends bad HTML just as a browser does."""
    return html.document_fromstring(response.text)


def text_of(response):
    return " ".join("".join(parse(response).find(".//main").itertext()).split())


def fields_of(response, having):
    """What the form with this field, or this value of `action`, would send."""
    for form in parse(response).iter("form"):
        fields = {}
        for field in form.iter("input"):
            if field.get("name") and (field.get("type") not in ("radio", "checkbox") or "checked" in field.attrib):
                fields[field.get("name")] = field.get("value", "")
        for select in form.iter("select"):
            options = list(select.iter("option"))
            fields[select.get("name")] = next((o for o in options if "selected" in o.attrib), options[0]).get("value")
        if having in fields or fields.get("action") == having:
            return fields
    raise AssertionError(f"No form has {having}")


def submit(client, path, having, **changes):
    return client.post(path, data=fields_of(client.get(path), having) | changes)


def state_at(client, path):
    return client.get(f"/api{path.split('?')[0]}").json
