version: 1
last_played: "quick_play"
quick_play_preset: "rush"
quick_play_step: 3
