"""Damages manifests at random, as typos and bad tools do."""

import copy

from scheduler_core.manifests.schema.catalogue import SCHEMAS
from scheduler_core.manifests.schema.fields import CountOrPercent, Flag, Integer, ListOf, Mapped, Quantity, Struct, Time

ODD = [
    None,
    "",
    "x",
    "a/b",
    "-1",
    "1e99",
    "9Ei",
    "50%",
    "é\n",
    "(",
    0,
    -1,
    3,
    1.5,
    2**31,
    True,
    [],
    {},
    [[]],
    [{}],
    ["x"],
    {"x": 1},
]


def _places(value):
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _places(value[key])


def mutated(documents, rng):
    documents = copy.deepcopy(documents)
    for _ in range(rng.randint(1, 3)):
        places = list(_places(documents))
        holder, key = rng.choice(places)
        choice = rng.random()
        if choice < 0.25 and holder is not documents:
            del holder[key]
        elif choice < 0.4:
            other, other_key = rng.choice(places)
            holder[key] = copy.deepcopy(other[other_key])
        else:
            holder[key] = copy.deepcopy(rng.choice(ODD))
    return documents


def mutated_text(text, rng):
    index = rng.randrange(len(text))
    scrap = rng.choice(["", "\t", "{{", ": ", "\n", "- ", "&a ", "*a", "\x00", '"', "\n---\n", "!!", "[", "<<: "])
    return text[:index] + scrap + text[index + rng.randint(0, 3) :]


def well_typed(kind, rng):
    """Any of a kind's fields, with values of the right type that need make no sense."""
    return _any_of(SCHEMAS[kind], rng, keep=0.85)


def _any_of(field, rng, keep=0.6):
    if isinstance(field, Struct):
        return {key: _any_of(inner, rng) for key, inner in field.fields.items() if rng.random() < keep}
    if isinstance(field, ListOf):
        return [_any_of(field.item, rng) for _ in range(rng.randint(0, 2))]
    if isinstance(field, Mapped):
        keys = [key for key in [*field.known, "a"] if rng.random() < min(0.5, 2 / (1 + len(field.known)))]
        return {key: _any_of(field.known.get(key, field.entry), rng) for key in keys}
    by_type = {
        Integer: [-1, 0, 1, 1, 2, 2],
        CountOrPercent: [0, 1, "50%"],
        Flag: [True, False, False],
        Quantity: ["0", "1", "1", "2", "-1"],
        Time: ["2026-01-01T00:00:00Z", "2020-02-02T02:02:02Z"],
    }
    choices = by_type.get(type(field)) or [*field.choices * 4, "", "a", "a", "1", "0", "2s", "0", "Running", "True"]
    return rng.choice([choice for choice in choices if _parses(field, choice)] or ["Completed started=1s until=9s"])


def _parses(field, choice):
    try:
        return not getattr(field, "parse", None) or field.parse(choice) or True
    except ValueError:
        return False
