"""The main menu and the screens that it opens, the pause menu and the crash screen."""
