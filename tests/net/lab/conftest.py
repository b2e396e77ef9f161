import os
import sys

import pytest

from harness.lab import Lab
from harness.namespaces import LabError


@pytest.fixture
def lab(tmp_path):
    """An internet with no home on it yet. The programs' logs stay in `tmp_path`."""
    if sys.platform != "linux":
        pytest.skip("needs network namespaces")
    try:
        made = Lab(tmp_path)
    except LabError as error:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"INTERNET TESTS DID NOT RUN: {error}")
    with made:
        yield made
