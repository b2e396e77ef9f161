from random import Random

from game.net.lockstep.channel import Channel
from game.net.lockstep.wire import MAX_DATAGRAM, Post, encode


def test_messages_arrive_once_and_in_order_whatever_the_network_does():
    random = Random(1)
    ends = Channel(), Channel()
    sent, received, in_flight = ([], []), ([], []), []
    for step in range(3000):
        for side, end in enumerate(ends):
            if step < 2000 and random.random() < 0.03:
                sent[side].append(random.randbytes(random.choice([0, 1, 30, 1200])))
                end.send(sent[side][-1])
            post = end.post(bytes(8), 2**32 - 1)
            assert len(encode(post)) <= MAX_DATAGRAM
            in_flight += [(1 - side, post)] * random.choice([0, 1, 1, 2])
        random.shuffle(in_flight)
        while len(in_flight) > 4:
            side, post = in_flight.pop()
            ends[side].hear(post)
            received[side].extend(ends[side].read())
    assert received == sent[::-1]
    assert [end.bytes_in_flight for end in ends] == [0, 0]


def test_a_peer_that_never_acknowledges_holds_a_bounded_amount():
    channel = Channel()
    for _ in range(1000):
        channel.send(bytes(100))
    channel.hear(Post(b"", 0, b"", 10**9))
    assert 0 < channel.bytes_in_flight < 17_000


def test_a_reader_that_falls_behind_loses_nothing_and_holds_a_bounded_amount():
    sender, reader, sent = Channel(), Channel(), [number.to_bytes(2) for number in range(3000)]
    for message in sent:
        sender.send(message)
    received = []
    for turn in range(1, 400):
        reader.hear(sender.post(b""))
        sender.hear(reader.post(b""))
        assert len(reader.inbox) < 500
        received += [] if turn % 20 else reader.read()
    assert received == sent
