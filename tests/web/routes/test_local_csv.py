import pytest
from babel.messages import Catalog

from scorekeeper.translations import MORE_LANGUAGES
from scorekeeper.translations.upkeep import write
from scorekeeper.wire.importing import read_game


@pytest.fixture(autouse=True)
def _some_spanish(tmp_path, monkeypatch):
    """An app learns its languages when it is made."""
    catalogue = Catalog("es", fuzzy=False)
    catalogue.add("Hole", "Hoyo", context="spreadsheet")
    write(tmp_path / "es.po", catalogue)
    monkeypatch.setenv(MORE_LANGUAGES, str(tmp_path))


def test_the_menus_csv_suits_the_reader_and_the_plain_one_never_changes(client, game_path):
    path = game_path(holes=2)

    def get(ending, language):
        return client.get(f"{path}{ending}", headers={"Accept-Language": language}).data

    plain, local = get("/game.csv", "en"), get("/game.csv?local", "es-ES")
    assert b'/game.csv?local"' in get("", "es-ES")
    assert get("/game.csv", "es-ES") == plain
    assert local.decode("utf-8-sig").startswith("Hoyo;Player;")
    assert get("/game.csv?local", "es-MX").decode("utf-8-sig").startswith("Hoyo,Player,")
    assert read_game(local).game == read_game(plain).game


@pytest.mark.parametrize(
    ("separator", "tags"),
    [(";", "nl-NL it pt-BR en-NL en-BR de-CH fr-CA sr-Latn-RS"), (",", "en en-GB en-CA es-419 de-US ja-JP xx-YY *")],
)
def test_the_menus_csv_has_the_regions_separator_in_any_language(client, game_path, separator, tags):
    path = game_path(holes=2)
    assert b'/game.csv?local"' in client.get(path).data
    for tag in tags.split():
        text = client.get(f"{path}/game.csv?local&lang=en", headers={"Accept-Language": tag}).data.decode("utf-8-sig")
        assert text.startswith(f"Hole{separator}Player"), tag
