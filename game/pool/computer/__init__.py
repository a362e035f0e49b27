"""The computer opponent; docs/developers/computer.md describes it."""

from game.pool.computer.planner import Plan, has_a_pot, plan

__all__ = ["Plan", "has_a_pot", "plan"]
