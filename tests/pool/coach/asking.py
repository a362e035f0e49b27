"""Asking the coach, as a browser does."""


def review_of(player, path):
    for _ in range(player.get(path).json["total"] + 1):
        review = player.do(path)
        if review["done"] == review["total"]:
            return review
    raise AssertionError(f"the review makes no progress: {review}")
