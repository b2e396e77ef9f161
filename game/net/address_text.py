"""Reading an address as people type it, or paste it from a chat, a browser or a router's page."""

import re
import unicodedata
from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network

from game.text import message, plural_message

_AROUND = " \"'`<>()“”„‘’«»「」*"  # noqa: RUF001
_URL = re.compile(r"(?:[a-z][a-z0-9+.-]*:)?//(?P<address>[^/?#]*).*", re.IGNORECASE)
_WITH_PREFIX_LENGTH = re.compile(r"(?P<address>[0-9.]+)/(?:[12]?[0-9]|3[0-2])")
_HOST_AND_PORT = re.compile(
    r"""(?: \[(?P<six>[^\s\]]+)\] | (?P<name>[^\s:\[\]/\\@]+?) )
        (?: (?: \s*:\s* | ,?\s+port:?\s* | ,?\s+(?=[0-9]+$) ) (?P<port>.*) )?""",
    re.VERBOSE | re.IGNORECASE,
)
_DOTTED = re.compile(r"(?<![\w.])[0-9]{1,3}(?:\.[0-9]{1,3}){3}(?::[0-9]+)?(?!\w|[.:]\w)")
_NUMERIC = re.compile(r"(?:[0-9]+|0x[0-9a-f]*)(?:[.,]+(?:[0-9]+|0x[0-9a-f]*))*", re.IGNORECASE)


def read_address(text: str) -> tuple[str, int | None]:
    """The host, and the port if there is one. Raises ValueError with words for the player."""
    address = _without_decoration(text)
    with suppress(ValueError):
        return str(IPv6Address(address)), None
    if len(several := list(dict.fromkeys(_DOTTED.findall(address)))) > 1 and " " in address:
        raise ValueError(
            plural_message(
                "That is {count} address. Type one, such as {first}.",
                "That is {count} addresses. Type one, such as {first}.",
                len(several),
                first=several[0],
            )
        )
    if re.fullmatch(r"[0-9a-f]*(:[0-9a-f]*){3,}", address, re.IGNORECASE):
        raise ValueError(
            message(
                "{address!r} is not an address. With a port, an IPv6 address needs brackets: "
                "[2001:db8::7]:47820.",
                address=address,
            )
        )
    parts = _HOST_AND_PORT.fullmatch(address) if address.isprintable() else None
    in_a_sentence = several and " " in address and several[0] != address.split()[0]
    if in_a_sentence and not (parts and _DOTTED.fullmatch(parts["name"] or "")):
        # A number elsewhere in the sentence may be the port.
        if not re.search("[0-9]", address.replace(several[0], "")):
            return read_address(several[0])
        parts = None
    if not parts:
        raise ValueError(
            message(
                "{typed!r} is not an address. Type one like 192.168.1.20 or example.org:47820.",
                typed=text.strip(),
            )
        )
    host = read_host(parts["six"] or parts["name"])
    return host, None if parts["port"] is None else _read_port(parts["port"])


def read_host(host: str) -> str:
    """A name as it is, and an IPv4 address as four decimal numbers. Raises ValueError.

    The system would take 020 as octal, and would fill in the numbers missing from 192.168.1.
    """
    if not _NUMERIC.fullmatch(host):
        return host
    # The numeric keypad has a comma for a dot in much of Europe.
    numbers = re.split("[.,]", host)
    if len(numbers) != 4 or not all(number.isdigit() for number in numbers):
        raise ValueError(
            message(
                "{host!r} is not an address: it needs four decimal numbers with dots between "
                "them, and a colon before any port, like 192.168.1.20:47820.",
                host=host,
            )
        )
    if large := [number for number in numbers if len(number) > 3 or int(number) > 255]:
        raise ValueError(
            message(
                "{host!r} is not an address: {large} is not a number from 0 to 255.",
                host=host,
                large=large[0],
            )
        )
    return ".".join(str(int(number)) for number in numbers)


def _without_decoration(text: str) -> str:
    """In ASCII where it was full-width, and without quotes, punctuation or a link's other parts."""
    text = unicodedata.normalize("NFKC", text).replace("。", ".")
    # Chat programs add invisible marks, such as those that set the direction of writing.
    text = " ".join("".join(sign for sign in text if unicodedata.category(sign) != "Cf").split())
    bare = text.lstrip(_AROUND).rstrip(_AROUND + ",;!?/")
    # A name may end in a dot, which keeps the system from adding its own domain to it.
    if not re.search(r"[^\W\d]\.$", text):
        bare = bare.rstrip(_AROUND + ".,;!?/")
    inner = _URL.fullmatch(bare) or _WITH_PREFIX_LENGTH.fullmatch(bare)
    return inner["address"] if inner else bare


def _read_port(text: str) -> int:
    if not (re.fullmatch("[0-9]{1,5}", text) and 0 < int(text) < 2**16):
        raise ValueError(
            message("The port must be a number from 1 to 65535, not {text!r}.", text=text)
        )
    return int(text)


def household_of(host: str) -> str:
    """What one home's machines share: an IPv4 address, or the first 64 bits of an IPv6 one."""
    if ":" not in host:
        return host
    address = IPv6Address(host)
    if address.is_link_local:
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
