"""The rows for `net`, `party` and `session`."""

MODULES = {
    "game.net.backlog": "game.net.input_queue",
    "game.net.gate": "game.net.authentication",
    "game.net.pacer": "game.net.time_sync",
    "game.net.parcel": "game.net.snapshot_transfer",
    "game.session.foresight": "game.session.prediction",
    "game.session.stations": "game.session.endpoints",
}

NAMES = {
    "game.net.addresses": {"Place": "ServerAddress"},
    "game.net.backlog": {"Backlog": "InputQueue"},
    "game.net.client": {"Visitor": "JoinRequest"},
    "game.net.gate": {"Gate": "Authenticator"},
    "game.net.pacer": {"Pacer": "TimeSync"},
    "game.net.parcel": {"Parcel": "SnapshotAssembler"},
    "game.net.reach.codes": {"Invite.needs_reply": "takes_reply"},
    "game.net.reach.status": {"ReachStatus.needs_reply": "takes_reply"},
    "game.net.udp": {"Port": "ServerSocket", "Line": "ClientSocket"},
    "game.session.foresight": {"Foresight": "Predictor"},
    "game.session.stations": {
        "Station": "Endpoint",
        "Server": "game.session.server:Server",
        "HomePlayer": "game.session.clients:LocalClient",
        "Caller": "game.session.clients:RemoteClient",
    },
}
