"""The player's folder on a first launch."""

from contextlib import suppress
from pathlib import Path

from game.files.places import SCHEMA_NAME, config_folder, rules_path, shipped
from game.files.rules.schema import schema_text
from game.files.rules.writer import SCHEMA_LINE, defaults_text
from game.files.saving import save_whole
from game.sim.games import RULES

_HEADER = """\
# The rules of {name}. Change a value and save: the next match uses it.
# A key that you delete takes its default. Delete this file to get all the defaults back.
# To draw your own arena, put a | after the map key and 5 or more rows below it, indented:
#     .......
#     ..#.#..

"""


def default_file(mode: str) -> str:
    rules = RULES[mode]()
    return SCHEMA_LINE + _HEADER.format(name=rules.name) + defaults_text(rules)


def prepare() -> None:
    """Write what is missing, and renew the schema. Raises OSError if that cannot be done."""
    config_folder().mkdir(parents=True, exist_ok=True)
    schema = config_folder() / SCHEMA_NAME
    mains = {mode: rules_path(mode) for mode in RULES}
    texts = {path: default_file(mode) for mode, path in mains.items() if not path.exists()}
    if not any(path.exists() for path in (schema, *mains.values())):
        # Only on the very first launch, so that a deleted preset stays deleted.
        copies = {
            config_folder() / path.name: path.read_text("utf-8") for path in uncopied_presets()
        }
        texts = copies | texts
    for path, text in texts.items():
        with suppress(FileExistsError):
            save_whole(path, text, replace=False)
    current = schema_text()
    if not schema.is_file() or schema.read_text("utf-8", "replace") != current:
        save_whole(schema, current)
    with suppress(OSError):
        (config_folder() / "challenges").mkdir()


def uncopied_presets() -> list[Path]:
    """The presets that come with the game and have no namesake in the player's folder."""
    taken = {*RULES, *(path.stem.lower() for path in rules_files(config_folder()))}
    return [path for path in rules_files(shipped("config")) if path.stem.lower() not in taken]


def rules_files(folder: Path) -> list[Path]:
    """Empty if the folder cannot be read."""
    try:
        return sorted(
            path
            for path in folder.iterdir()
            if path.suffix.lower() in (".yaml", ".yml") and path.name[0] != "." and path.is_file()
        )
    except OSError:
        return []
