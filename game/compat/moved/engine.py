"""The rows for `sim`, `bots`, `scenario`, `simulate` and `cli`."""

MODULES = {
    "game.bots.classic": "game.bots.arrows.classic",
    "game.bots.crew": "game.bots.controller",
    "game.cli.simulate_report": "game.simulate.report",
    "game.session.heat_picture": "game.simulate.heat_picture",
    "game.session.lettering": "game.simulate.lettering",
    "game.session.scenario": "game.scenario.runner",
    "game.session.scenario_inputs": "game.scenario.inputs",
    "game.session.scenario_keys": "game.sim.script",
    "game.session.scenario_stage": "game.scenario.staging",
    "game.session.tally": "game.simulate.tally",
    "game.session.trial": "game.simulate.trial",
    "game.session.workers": "game.simulate.workers",
}

NAMES = {
    "game.bots.crew": {"Crew": "BotController"},
    "game.cli.unattended": {"Shift": "RunTimer", "on_shift": "run_timer"},
    "game.session.scenario_keys": {
        "StagedFighter": "game.sim.arrows.script:StagedFighter",
        "StagedTeam": "game.sim.paint.script:StagedTeam",
        "ExpectedFighter": "game.sim.arrows.script:ExpectedFighter",
        "ExpectedTeam": "game.sim.paint.script:ExpectedTeam",
        "ExpectedOfArrows": "game.sim.arrows.script:ExpectedOfArrows",
        "ExpectedOfPaint": "game.sim.paint.script:ExpectedOfPaint",
        "ArrowsScript": "game.sim.arrows.script:ArrowsScript",
        "PaintScript": "game.sim.paint.script:PaintScript",
        "Lives": "game.sim.arrows.script:Lives",
        "SCRIPTS": "game.sim.games:SCRIPTS",
    },
    "game.sim.series": {"Witness": "TickObserver"},
}
