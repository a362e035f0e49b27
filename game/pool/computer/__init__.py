"""The computer opponent; docs/computer.md describes it."""

from game.pool.computer.planner import Plan, has_a_pot, plan

__all__ = ["Plan", "has_a_pot", "plan"]
