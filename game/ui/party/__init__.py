"""A party's lobby with its pages, and the screens of a cup."""
