import pytest

from game.files.problems import FileError
from game.files.rules.loading import load_rules


@pytest.fixture
def load(tmp_path):
    """Read this text, or these bytes, as a rules file."""

    def load(content, mode=None):
        path = tmp_path / "rules.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_rules(path, mode)

    return load


@pytest.fixture
def refusal(load):
    """The error that reading it raises."""

    def refusal(content, mode=None):
        with pytest.raises(FileError) as caught:
            load(content, mode)
        return caught.value

    return refusal
