"""Dividing a cluster by weight: what one queue does not want is offered to the others, round after round."""

from dataclasses import dataclass, field

from scheduler_core.scheduler.cache.amounts import TOLERANCE, Amounts


@dataclass(slots=True, eq=False)
class Claim:
    weight: int
    request: Amounts
    real_capability: Amounts
    guarantee: Amounts  # granted even where it is not asked for
    deserved: dict[str, float] = field(default_factory=dict)
    rounds: list[tuple[int, Amounts, Amounts]] = field(default_factory=list)  # total weight, remaining, deserved


def divide(total: Amounts, claims: list[Claim], rounds_kept: int = 0) -> None:
    """Fills in `deserved`. A claim keeps its weight until it is met, or stops growing, in every resource.

    Guarantees can make the shares add up to more than the total.
    """
    remaining = dict(total)
    growing = {claim: _most(claim) for claim in claims}  # the resources of which each could still get more
    capped = {
        claim for claim in claims if any(n >= growing[claim].get(r, 0) + TOLERANCE for r, n in claim.request.items())
    }
    while growing:
        total_weight = sum(claim.weight for claim in growing)
        handed_out: dict[str, float] = {}
        for claim, most in list(growing.items()):
            part, deserved = claim.weight / total_weight, claim.deserved
            grew, unmet = False, claim in capped
            for name, limit in list(most.items()):
                had = deserved.get(name, 0)
                granted = had + remaining.get(name, 0) * part
                if claim.guarantee:
                    granted = max(granted, claim.guarantee.get(name, 0))
                if granted >= limit:
                    granted = most.pop(name)
                elif claim.request.get(name, 0) >= granted + TOLERANCE:
                    unmet = True
                if granted != had:
                    deserved[name], grew = granted, True
                    handed_out[name] = handed_out.get(name, 0) + (granted - had)
            if len(claim.rounds) < rounds_kept:
                claim.rounds.append((total_weight, remaining, dict(deserved)))
            if not (grew and unmet):
                del growing[claim]
        left = {name: max(amount - handed_out.get(name, 0), 0) for name, amount in remaining.items()}
        if left == remaining or all(amount < TOLERANCE for name, amount in left.items() if name != "pods"):
            return
        remaining = left


def _most(claim: Claim) -> dict[str, float]:
    most = {name: min(amount, claim.real_capability.get(name, 0)) for name, amount in claim.request.items() if amount}
    for name, amount in claim.guarantee.items():
        most[name] = max(most.get(name, 0), amount)
    return most
