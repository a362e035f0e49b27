"""The club tables' physics, in metres and seconds; docs/developers/physics.md describes it.

static/pool/club/ holds the same model, and agrees with it bit for bit. That holds only while both use
nothing but + - * / and sqrt, in the same order: change them together.
"""
