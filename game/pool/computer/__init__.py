"""The computer opponent; docs/computer.md describes it."""

from game.pool.computer.planner import Plan, plan

__all__ = ["Plan", "plan"]
