"""The realm's refusals, in words."""

from game.web.words import Words
from game.wording import N_

WORDS: Words = {
    "no_such_building": (422, N_("There is no such building.")),
    "no_such_resource": (422, N_("There is no such resource.")),
    "amount_invalid": (422, N_("An amount is a whole number from 1 to %(most)s.")),
    "lacks_food": (409, N_("That takes %(needed)s food, and you have %(held)s.")),
    "lacks_wood": (409, N_("That takes %(needed)s wood, and you have %(held)s.")),
    "lacks_stone": (409, N_("That takes %(needed)s stone, and you have %(held)s.")),
    "lacks_coal": (409, N_("That takes %(needed)s coal, and you have %(held)s.")),
    "lacks_iron": (409, N_("That takes %(needed)s iron, and you have %(held)s.")),
    "lacks_gold": (409, N_("That takes %(needed)s gold, and you have %(held)s.")),
    "lacks_soldiers": (409, N_("Too few soldiers: that takes %(needed)s, and you have %(held)s.")),
    "no_free_field": (409, N_("You have no free field of the kind that this building needs.")),
    "one_trading_house": (409, N_("A realm can have only one trading house.")),
    "queue_full": (409, N_("At most %(most)s buildings can be under construction at once.")),
    "needs_trading_house": (409, N_("You need a finished trading house for this.")),
    "needs_garrison": (409, N_("You need a finished garrison for this.")),
    "no_such_realm": (404, N_("No player of that name has a realm.")),
    "own_realm": (422, N_("That is your own realm.")),
    "same_resource": (422, N_("Ask for a different resource from the one you give.")),
    "too_many_offers": (409, N_("You can have at most %(most)s offers on the market.")),
    "market_full": (409, N_("The market already has %(most)s offers for this pair of resources.")),
    "offer_gone": (409, N_("This offer is no longer on the market.")),
    "own_offer": (409, N_("That is your own offer. You can withdraw it.")),
    "cannot_be_attacked": (
        409,
        N_("No realm of that name can be attacked: there is none, or it is protected."),
    ),
    "realm_fallen": (409, N_("Your realm has fallen. Start again to play on.")),
    "realm_stands": (409, N_("Your realm still stands. This choice comes only after a defeat.")),
}
