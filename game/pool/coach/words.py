"""The coach's findings in the player's language."""

from flask_babel import gettext

from game.pool.coach.analysis.findings import Rating, Remark
from game.pool.coach.analysis.hindsight import EASY, FAIR
from game.wording import N_

REMARKS = {
    # Shots that scored
    "won": N_("The %(ball)s went in, and won the game."),
    "well_placed": N_("Well played: the %(ball)s went in, and the next shot is on."),
    "potted": N_("A sound pot of the %(ball)s."),
    "hard_pot": N_("A fine pot: the %(ball)s left little room for error."),
    "lucky": N_("A little lucky: the %(ball)s seldom drops from this stroke."),
    "break_potted": N_("A good break. Balls potted: %(count)s."),
    "point": N_("A point, well played."),
    "lucky_point": N_("A point, with some luck: this stroke seldom scores."),
    # Pots that lost position
    "ran_past": N_("Too hard: the cue ball ran past the %(ball)s."),
    "ran_far": N_("Too hard: the cue ball ran too far for a good shot at the %(ball)s."),
    "stopped_short": N_("Too soft: the cue ball stopped short of a good shot at the %(ball)s."),
    "needed_follow": N_("More topspin would have left a good shot at the %(ball)s."),
    "needed_draw": N_("More backspin would have left a good shot at the %(ball)s."),
    "snookered_self": N_("The pot went in, but the cue ball ended up hidden behind other balls."),
    "no_position": N_("The pot went in, but no easy shot followed."),
    # Misses
    "too_thin": N_("Too thin: the %(ball)s needed a fuller hit."),
    "too_full": N_("Too full: the %(ball)s needed a thinner cut."),
    "wrong_side": N_("The cue ball hit the wrong side of the %(ball)s."),
    "too_soft": N_("Too soft: the %(ball)s stopped short of the pocket."),
    "too_hard": N_("Too hard: the %(ball)s jumped out of the jaws."),
    "jaws": N_("Close: the %(ball)s reached the pocket, but did not drop."),
    "blocked": N_("The %(other)s was in the way of the %(ball)s."),
    "wide": N_("The %(ball)s missed the pocket."),
    "no_pot": N_("Nothing dropped, so the turn passed."),
    "overlooked": N_("Nothing dropped, though the %(ball)s was there to be potted."),
    "their_ball": N_("The %(ball)s dropped, but it was the opponent’s."),
    "safety_was_better": N_("A safety was better: no pot here was worth the risk."),
    "good_safety": N_("A good safety: it left no easy pot."),
    "not_safe": N_("It looked safe, but the opponent had a good shot."),
    "pot_was_on": N_("Safe, but the %(ball)s was there to be potted."),
    "break_dry": N_("Nothing dropped on the break."),
    "push_out": N_("A push out: the opponent chooses who plays on."),
    # Fouls and losses
    "scratch": N_("Scratch: the cue ball dropped into a pocket."),
    "in_off": N_("Scratch: the cue ball went into a pocket after hitting the %(ball)s."),
    "followed_in": N_("Scratch: the cue ball followed the %(ball)s into the pocket."),
    "wrong_ball": N_("Wrong ball first: the cue ball hit the %(ball)s."),
    "wrong_for": N_("Wrong ball first: the cue ball hit the %(ball)s, not the %(other)s."),
    "no_contact": N_("The cue ball hit no ball at all."),
    "never_reached": N_("Too soft: the cue ball never reached the %(ball)s."),
    "opponent_ball": N_("A foul: one of the opponent’s balls dropped."),
    "no_rail": N_("No cushion: after the hit, a ball has to drop or reach one."),
    "behind_line": N_("The cue ball had to cross the line before it hit a ball."),
    "illegal_break": N_("Too weak a break: a ball has to drop, or four have to reach a cushion."),
    "eight_early": N_("The 8 dropped too early, and that lost the game."),
    "eight_foul": N_("The 8 dropped with a foul, and that lost the game."),
    "eight_wrong_pocket": N_("The 8 went into the wrong pocket, and that lost the game."),
    "three_fouls": N_("The third foul in a row lost the game."),
    # Carom's misses
    "few_cushions": N_("Too few cushions before the second ball: %(count)s of %(other)s."),
    "no_second": N_("The cue ball missed the second ball."),
    "red_first": N_("The opening shot has to hit the red first."),
    "point_soft": N_("Too soft: with more pace the same stroke scores."),
    "point_hard": N_("Too hard: with less pace the same stroke scores."),
    "point_too_thin": N_("Too thin: a fuller hit on the first ball scores."),
    "point_too_full": N_("Too full: a thinner hit on the first ball scores."),
    "point_wrong_side": N_("The cue ball hit the wrong side of the first ball."),
    # Advice
    "do_break": N_("Hit the front ball full, as hard as you can."),
    "do_straight": N_("Pot the %(ball)s with a nearly full hit."),
    "do_cut": N_("Cut the %(ball)s into the pocket."),
    "do_thin_cut": N_("Pot the %(ball)s with a thin cut."),
    "do_bank": N_("Bank the %(ball)s off the cushion."),
    "do_kick_pot": N_("Go off a cushion to pot the %(ball)s."),
    "do_combination": N_("Hit the %(other)s first to pot the %(ball)s."),
    "do_safety": N_("Play safe off the %(ball)s, and leave no easy pot."),
    "do_hit": N_("No pot is likely, so make sure of hitting the %(ball)s."),
    "do_kick": N_("Go off a cushion to reach the %(ball)s."),
    "do_try": N_("The coach finds no good shot here, but this one is worth a try."),
    "do_red_first": N_("Play off the red first."),
    "do_other_first": N_("Play off the other cue ball first."),
    "do_cushion_first": N_("Play a cushion first."),
    "do_soft": N_("Play it softly."),
    "do_medium": N_("Play it at medium pace."),
    "do_firm": N_("Play it firmly."),
    "do_follow": N_("Use topspin."),
    "do_draw": N_("Use backspin."),
    "do_left": N_("Add left spin."),
    "do_right": N_("Add right spin."),
    "do_leave": N_("That leaves a shot at the %(ball)s."),
}

_LEFT = {
    "in_hand": (N_("Ball in hand"), N_("Ball in hand for the opponent")),
    "snookered": (N_("Snookered"), N_("The opponent is snookered")),
    "easy": (N_("An easy next shot"), N_("An easy shot for the opponent")),
    "fair": (N_("A fair chance next"), N_("A fair chance for the opponent")),
    "hard": (N_("A hard next shot"), N_("A hard shot for the opponent")),
    "none": (N_("Next to nothing to play for"), N_("Next to nothing for the opponent")),
}
"""For the shooter, and for the opponent."""
_GRADES = (EASY, "easy"), (FAIR, "fair"), (0.2, "hard")


def sentence(remark: Remark) -> str:
    return str(gettext(REMARKS[remark.code], ball=remark.ball, other=remark.other, count=remark.count))


def left(following: Rating, *, is_own: bool) -> str:
    """What a shot left, from the rating of the next."""
    grade = next((name for least, name in _GRADES if following.outlook >= least), "none")
    own, theirs = _LEFT[
        "in_hand" if following.ball_in_hand else "snookered" if following.snookered else grade
    ]
    return str(gettext(own if is_own else theirs))
