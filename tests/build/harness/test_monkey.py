from harness.monkey import distinct_faults


def traceback(line, error):
    return (
        "Traceback (most recent call last):\n"
        f'  File "game/ui/screen.py", line {line}, in press\n'
        "    buttons[self.focus].push()\n"
        f"{error}"
    )


def test_faults_are_the_same_if_their_place_and_type_are():
    first, moved, other = (
        traceback(1, "KeyError: 1"),
        traceback(2, "KeyError: 1"),
        traceback(1, "IndexError: 1"),
    )
    output = "\nmonkey screen: Lobby\n".join([first, moved, traceback(1, "KeyError: 2"), other])
    assert distinct_faults(output) == [(first, 2), (moved, 1), (other, 1)]


def test_a_hang_is_a_fault():
    hang = 'Timeout (0:00:30)!\nThread 0x7f (most recent call first):\n  File "a.py", line 3 in b\n'
    assert distinct_faults(f"monkey screen: Lobby\n{hang}") == [(hang, 1)]
