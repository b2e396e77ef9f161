"""The baseline of the benchmarks: an Arcade window with nothing in it."""

import arcade


class Empty(arcade.Window):
    def __init__(self) -> None:
        super().__init__(1280, 720, "Gridbrawl - Empty", antialiasing=False, vsync=True)

    def on_draw(self) -> None:
        self.clear((35, 31, 61))


if __name__ == "__main__":
    Empty().run()
