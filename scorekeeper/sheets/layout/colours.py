"""The players' colours. `static/css/common/players.css` has the same colours for screens."""

PLAYER_COLOURS = (
    *("#8a5d00", "#1560b0", "#bd3220", "#17763e", "#7a3db8", "#00727a"),
    *("#b42478", "#5f6f00", "#a84b00", "#454fc4", "#77563a", "#4e5f6a"),
)
