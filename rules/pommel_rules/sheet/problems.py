"""What is against the rules. A problem is a value: it never blocks an edit or a save."""

from collections.abc import Iterator, Mapping
from operator import attrgetter

from pommel_rules.character.character import Character
from pommel_rules.codec import known_keys, why_not_read
from pommel_rules.documents import NOT_READ, Record
from pommel_rules.memo import reused
from pommel_rules.names import closest, did_you_mean
from pommel_rules.sheet.basis import Basis, may_have_exceptional_strength
from pommel_rules.sheet.grip import worn_armor
from pommel_rules.sheet.mastery import Mastery
from pommel_rules.sheet.slots import Slots
from pommel_rules.sheet.two_weapons import pair_fault
from pommel_rules.sheet.unarmed import most_unarmed_slots
from pommel_rules.values import frozen
from pommel_rules.wording import capital, counted, listed, with_article


@frozen
class Problem:
    code: str
    subject: str | None
    message: str
    suggestion: str | None = None
    """The known name that an unknown one may have meant."""


def problems_of(basis: Basis, masteries: Mapping[str, Mastery], slots: Slots) -> tuple[Problem, ...]:
    return (
        *_training(basis, masteries, slots),
        *_hands(basis),
        *_origins(basis),
        *_unknown_names(basis),
        *_misspelt_keys(basis),
    )


def _training(basis: Basis, masteries: Mapping[str, Mastery], slots: Slots) -> Iterator[Problem]:
    character, who = basis.character, capital(with_article(basis.career.name))
    if slots.excess:
        spent = f"{counted(slots.spent.value, 'slot')} spent of {slots.available.value} available"
        yield Problem(
            "too_many_slots", None, f"{spent}: {slots.excess} too many. The figures still use them all."
        )
    for name, mastery in masteries.items():
        if mastery.excess:
            wasted = "1 slot buys" if mastery.excess == 1 else f"{mastery.excess} slots buy"
            limit = f"{who} can be no more than {mastery.ceiling.title} with the {name}"
            if basis.career.pure_fighter and mastery.paid.specialist and not mastery.ceiling.specialist:
                limit = f"A fighter has one specialty only, and is {mastery.ceiling.title} with the {name}"
            yield Problem(
                "over_class_limit", name, f"{limit}." if mastery.waived else f"{limit}, so {wasted} nothing."
            )
    for held in basis.grip.held if basis.rules.tables.book else ():
        if not (mastery := masteries[held.weapon.name]).ceiling.slots and not mastery.slots:
            yield Problem("weapon_not_allowed", held.weapon.name, f"{who} can’t use the {held.weapon.name}.")
    if character.unarmed_slots > (most := most_unarmed_slots(basis)):
        message = f"{who} can put at most {counted(most, 'slot')} into unarmed combat; more buy nothing."
        yield Problem("over_unarmed_limit", None, message)
    if basis.rules.offers("tactics") and basis.rules.tactics.find(character.tactic) not in (
        None,
        basis.tactic,
    ):
        message = f"Only a pure fighter has tactics, so {character.tactic} has no effect."
        yield Problem("tactic_not_allowed", None, message)


def _hands(basis: Basis) -> Iterator[Problem]:
    grip, race = basis.grip, basis.race
    if grip.main and grip.off and (fault := pair_fault(grip.main, grip.off, basis)):
        pair = f"The {grip.main.weapon.name} and the {grip.off.weapon.name}"
        yield Problem("bad_weapon_pair", None, f"{pair} are not a legal pair: {fault}.")
    if grip.shield and not grip.hand_free:
        busy = f"The {grip.held[-1].weapon.name} {'is in the off hand' if grip.off else 'takes both hands'}"
        yield Problem("hands_full", None, f"{busy}, so the {grip.shield.armor.name} gives no AC.")
    unusable = [held.weapon.name for held in grip.held if not grip.can_wield(held, race)]
    unusable += [grip.shield.armor.name] if grip.shield and grip.hand_free and not grip.off_works else []
    if unusable:
        yield Problem(
            "hand_useless", None, f"A hand is too badly wounded to use the {listed(unusable, 'or the')}."
        )
    for carried in grip.carried:
        name = carried.weapon.name
        if carried.item.hand and carried.is_too_large(race):
            yield Problem("weapon_too_large", name, f"The {name} is too large for {with_article(race.name)}.")
        held = any(carried is other for other in grip.held)
        if carried.item.hand and not held and carried.item.id not in basis.character.condition.dropped:
            yield Problem("hand_taken", name, f"That hand is taken, so the {name} counts as only carried.")
    for kind, counting in (("armor", grip.suit), ("shield", grip.shield)):
        if counting and len(worn := worn_armor(basis.character, basis.rules, kind)) > 1:
            names = capital(listed([on.item.title for on in worn]))
            yield Problem(
                "armor_doubled", kind, f"{names} can’t be used at once; the {counting.item.title} counts."
            )


def _origins(basis: Basis) -> Iterator[Problem]:
    race, callings = basis.race, basis.career.callings
    who = capital(with_article(race.name))
    strength = basis.character.abilities.strength
    if strength.percentile and not may_have_exceptional_strength(race, basis.career):
        cause = "Only a warrior can" if race.exceptional_strength else f"{who} can’t"
        message = f"{cause} have exceptional Strength, so {strength} counts as {strength.value}."
        yield Problem("exceptional_strength", None, message)
    if not race.classes:
        return
    names = [calling.kind.name for calling in callings]
    for name in names:
        if name not in race.classes:
            yield Problem("class_not_for_race", name, f"{who} can’t be {with_article(name)}.")
    present = [calling.kind.name for calling in callings if not calling.former]
    if len(present) < len(names) and not race.dual_class:
        yield Problem("bad_class_mix", None, f"{who} can’t be dual-classed.")
    elif len(set(names)) < len(names) or (len(present) > 1 and not race.may_combine(present)):
        hint = " For a dual-class, mark the old class as former." if race.dual_class else ""
        yield Problem("bad_class_mix", None, f"{who} can’t be a multi-class {'/'.join(names)}.{hint}")


def _unknown_names(basis: Basis) -> Iterator[Problem]:
    character, rules = basis.character, basis.rules
    for code, catalogue, names, what in (
        ("unknown_weapon", rules.weapons, character.weapon_names, "a known weapon, so it has no figures"),
        (
            "unknown_armor",
            rules.armor,
            [item.armor for item in character.armor],
            "known armour, so it gives no AC",
        ),
        ("unknown_race", rules.races, [character.race], "a known race; it counts as medium, with no bonuses"),
        ("unknown_tactic", rules.tactics, [character.tactic], "a known tactic, so it has no effect"),
    ):
        for name in names:
            if not catalogue.find(name):
                suggestion = catalogue.suggest(name)
                yield Problem(code, name, f"“{name}” is not {what}.{did_you_mean(suggestion)}", suggestion)


@reused(lambda character: (character.belongings, character.proficiencies, character.spells))
def _listed_with_other_keys(character: Character) -> tuple[Record, ...]:
    records = (*character.inventory, *character.proficiencies, *character.spells)
    return tuple(filter(attrgetter("unknown"), records))


def _misspelt_keys(basis: Basis) -> Iterator[Problem]:
    """Any key may ride along in a file, but one that is nearly ours was probably meant to count."""
    character = basis.character
    records: tuple[Record, ...] = (
        *(character, character.rules, character.homemade, *character.classes),
        *(*_listed_with_other_keys(character), *character.condition.modifiers),
        *(one for gear in character.homemade.gear for one in gear.modifiers),
    )
    for record in filter(attrgetter("unknown"), records):
        for key, value in record.unknown.items():
            if key.endswith(NOT_READ):
                subject = key.removesuffix(NOT_READ)[:100].strip() or None
                yield Problem("unread_key", subject, why_not_read(key, value))
            elif meant := closest(key, known_keys(type(record)), likeness=0.8):
                message = f"The file’s key “{key}” is kept, but changes nothing.{did_you_mean(meant)}"
                yield Problem("unknown_key", key.strip()[:100].strip(), message)
