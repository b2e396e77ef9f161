"""The rows for `files` and `editor`."""

MODULES = {
    "game.editor.signs": "game.files.signs",
    "game.files.comments": "game.files.reading.comments",
    "game.files.document": "game.files.reading.document",
    "game.files.hints": "game.files.reading.hints",
    "game.files.locks": "game.files.saving",
    "game.files.numbers": "game.files.reading.numbers",
    "game.files.plain_text": "game.files.reading.plain_text",
    "game.files.reader": "game.files.reading.reader",
    "game.files.replay_shelf": "game.files.replay_store",
    "game.files.scalars": "game.files.reading.scalars",
    "game.files.spelling": "game.files.reading.spelling",
    "game.files.tidying": "game.files.reading.tidying",
    "game.files.tree": "game.files.reading.tree",
}

NAMES = {
    "game.files.challenges": {
        "create_challenge": "game.files.keeping:create_challenge",
        "save_challenge": "game.files.keeping:save_challenge",
    },
    "game.files.replay": {"Stretch": "Segment"},
}
