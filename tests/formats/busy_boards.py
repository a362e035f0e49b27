"""A board game against the computer, with a move that can be taken back."""

from tests.rooms.players import open_room


def play_the_computer(player):
    room = open_room(player, "morris", computer=True, level=2, clock={"minutes": 180})
    player.do(room + "move", move="d2", ply=0)
