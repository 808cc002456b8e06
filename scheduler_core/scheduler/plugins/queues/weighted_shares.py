"""Dividing a cluster by weight: what one queue does not want is offered to the others, round after round."""

from scheduler_core.scheduler.cache.amounts import TOLERANCE, Amounts

# Of one resource: its name, the most that the queue can be granted, the least, and its request.
_Want = tuple[str, float, float, float]


class Claim:
    """A queue's, for as long as its request stays the same. Its guarantee is granted even where it is not asked for."""

    __slots__ = ("deserved", "is_capped", "rounds", "wants", "weight")

    def __init__(self, weight: int, request: Amounts, real_capability: Amounts, guarantee: Amounts) -> None:
        self.weight = weight
        most = {name: min(amount, real_capability.get(name, 0)) for name, amount in request.items() if amount}
        for name, amount in guarantee.items():
            most[name] = max(most.get(name, 0), amount)
        self.wants: list[_Want] = [(name, n, guarantee.get(name, 0), request.get(name, 0)) for name, n in most.items()]
        self.is_capped = any(requested >= limit + TOLERANCE for _, limit, _, requested in self.wants)
        self.deserved: dict[str, float] = {}
        self.rounds: list[tuple[int, Amounts, Amounts]] = []  # total weight, remaining, deserved


def divide(total: Amounts, claims: list[Claim], rounds_kept: int = 0) -> None:
    """Gives each a new `deserved`. A claim keeps its weight until it is met, or stops growing, in every resource.

    Guarantees can make the shares add up to more than the total.
    """
    remaining, total_weight = dict(total), 0
    for claim in claims:
        claim.deserved, claim.rounds = {}, []
        total_weight += claim.weight
    growing = [(claim, claim.wants) for claim in claims]  # with the resources of which each could still get more
    while growing:
        handed_out: dict[str, float] = {}
        in_round, growing, round_weight = growing, [], total_weight
        for claim, wants in in_round:
            part, deserved = claim.weight / round_weight, claim.deserved
            grew, unmet, below_limit = False, claim.is_capped, []
            for want in wants:
                name, limit, least, requested = want
                had = deserved.get(name, 0)
                granted = had + remaining.get(name, 0) * part
                if least and granted < least:
                    granted = least
                if granted >= limit:
                    granted = limit
                else:
                    below_limit.append(want)
                    unmet = unmet or requested >= granted + TOLERANCE
                if granted != had:
                    deserved[name], grew = granted, True
                    handed_out[name] = handed_out.get(name, 0) + (granted - had)
            if rounds_kept and len(claim.rounds) < rounds_kept:
                claim.rounds.append((round_weight, remaining, dict(deserved)))
            if grew and unmet:
                growing.append((claim, below_limit))
            else:
                total_weight -= claim.weight
        if not growing:
            return
        left, any_left = dict(remaining), False
        for name, amount in remaining.items():
            if name in handed_out:
                amount = left[name] = amount - handed_out[name] if amount > handed_out[name] else 0
            any_left = any_left or (amount >= TOLERANCE and name != "pods")
        if not any_left or left == remaining:
            return
        remaining = left
