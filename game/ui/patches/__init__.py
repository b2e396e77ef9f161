"""Every change that the game makes to pyglet, and every use of its private parts.

Each file here covers one area. Each patch says which fault it mends. Its tests, in
`tests/ui/patches`, fail when pyglet no longer needs or fits it.
"""
