"""The rules core: objects, events, continuous effects, and an interpreter that stops to ask.

It knows no game. A game adds its own words and events, and a record that extends `Game`.
"""
