"""What a character's classes add up to."""

from pommel_rules.character.character import Character
from pommel_rules.memo import reused
from pommel_rules.ruleset.mastery import ClassLimit
from pommel_rules.ruleset.people import CharacterClass, ClassGroup
from pommel_rules.ruleset.ruleset import RuleSet
from pommel_rules.values import frozen


@frozen
class Calling:
    """One of the character's classes, joined with its tables."""

    kind: CharacterClass
    group: ClassGroup
    level: int
    former: bool
    fighter: bool

    @property
    def title(self) -> str:
        return f"{self.kind.name.title()} {self.level}"


@frozen
class Career:
    callings: tuple[Calling, ...]
    """All of them: these count for slots and class limits."""
    active: tuple[Calling, ...]
    """Without a former class that the new one has yet to pass."""
    limit: ClassLimit

    @property
    def name(self) -> str:
        return "/".join(calling.kind.name for calling in self.callings)

    @property
    def pure_fighter(self) -> bool:
        return len(self.callings) == 1 and self.callings[0].fighter

    @property
    def highest(self) -> Calling:
        return max(self.active, key=lambda calling: calling.level)

    def figure_from(self, by_purity: tuple[int, int]) -> int:
        return by_purity[0 if self.pure_fighter else 1]

    @property
    def standing(self) -> str:
        return "a pure fighter" if self.pure_fighter else "not a pure fighter"


@reused(lambda character, rules: (character.classes, rules))
def career_of(character: Character, rules: RuleSet) -> Career:
    has_present_class = not all(entry.former for entry in character.classes)
    callings = []
    for entry in character.classes:
        kind = rules.classes[entry.name]
        group = rules.tables.groups[kind.group]
        fighter = kind.fighter or (group.warrior and bool(rules.options.warriors_count_as_fighters))
        callings.append(Calling(kind, group, entry.level, entry.former and has_present_class, fighter))
    present_level = max(calling.level for calling in callings if not calling.former)
    active = [calling for calling in callings if not calling.former or calling.level < present_level]
    return Career(tuple(callings), tuple(active), _limit(callings, rules))


def _limit(callings: list[Calling], rules: RuleSet) -> ClassLimit:
    rows = rules.tables.class_limits
    groups = {calling.kind.group for calling in callings}
    alone = callings[0].kind.name if len(callings) == 1 else None
    return next((row for row in rows if alone in row.alone or row.groups == groups), rows[-1])
