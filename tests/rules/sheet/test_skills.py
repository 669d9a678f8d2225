import pytest

from support.rules import modifier, problem_codes, sheet_of


def learned(*names, **keys):
    return [{"name": name, **keys} for name in names]


@pytest.mark.parametrize(
    ("classes", "keys", "slots"),
    [
        ("fighter 6", {"int": 1}, 5),
        ("mage 3", {"int": 16}, 10),
        ("cleric 2", {"int": 1, "bonus_nonweapon_slots": 2}, 6),
        ("thief 7", {"int": 1}, 4),
        ("fighter 3/mage 3", {"int": 1}, 5),
        ("former fighter 3/mage 1", {"int": 1}, 8),
    ],
)
def test_nonweapon_slots_come_from_the_class_and_from_languages(classes, keys, slots):
    assert sheet_of(classes, **keys).proficiencies.available.value == slots


@pytest.mark.parametrize(
    ("classes", "name", "keys", "cost", "check"),
    [
        ("fighter 1", "armorer", {}, 2, 12),
        ("mage 1", "armorer", {}, 3, 12),
        ("mage 1/fighter 1", "armorer", {"extra_slots": 2}, 4, 14),
        ("mage 1", "armorer", {"free": True}, 0, 12),
        ("fighter 1", "blind-fighting", {}, 2, None),
        ("fighter 9", "tracking", {}, 2, 4),
        ("ranger 8", "tracking", {}, 0, 12),
        ("ranger 9", "tracking", {}, 0, 13),
        ("fighter 1", "whittling", {}, 1, None),
    ],
)
def test_a_proficiencys_cost_and_check(classes, name, keys, cost, check):
    (one,) = sheet_of(classes, int=14, proficiencies=learned(name, **keys)).proficiencies.known
    assert (one.cost.value, one.check and one.check.value) == (cost, check)


@pytest.mark.parametrize(
    ("preset", "spent", "codes"), [("combined", 3, {"too_many_nonweapon_slots"}), ("core", 2, set())]
)
def test_bare_hands_and_ambidexterity_share_the_slots(preset, spent, codes):
    keys = {"unarmed_slots": 2, "ambidexterity": "learned", "proficiencies": learned("armorer", "cooking")}
    sheet = sheet_of(rules={"preset": preset}, **keys)
    assert (sheet.proficiencies.on_fighting, problem_codes(sheet)) == (spent, codes)


def test_an_unknown_proficiency_is_flagged_with_the_nearest():
    (problem,) = sheet_of(proficiencies=learned("swiming")).problems
    assert (problem.code, problem.suggestion) == ("unknown_proficiency", "swimming")


def chances(classes, **keys):
    return [skill.chance.value for skill in sheet_of(classes, **{"dex": 13, **keys}).skills[0].skills]


@pytest.mark.parametrize(
    ("classes", "keys", "expected"),
    [
        ("thief 1", {"armor": ["leather"]}, [15, 10, 5, 10, 5, 15, 60, 0]),
        ("thief 1", {}, [20, 10, 5, 20, 10, 15, 70, 0]),
        ("thief 1", {"race": "halfling", "dex": 18, "armor": ["leather"]}, [30, 30, 15, 30, 30, 20, 45, -5]),
        ("thief 1", {"race": "dwarf", "dex": 25, "armor": ["elven chain"]}, [10, 35, 25, 15, 10, 10, 30, -5]),
        ("thief 1", {"dex": 3, "armor": ["hide"]}, [-30, -10, -15, -30, -25, 5, 30, 0]),
        ("thief 9", {"skill_points": {"climb walls": 30, "open locks": 45}}, [20, 55, 5, 20, 10, 15, 95, 0]),
        ("thief 1/fighter 1", {"armor": ["chain mail"]}, [0, 0, 0, 0, 0, 5, 0, 0]),
        ("bard 1", {"armor": ["chain mail"]}, [-15, 15, 25, 5]),
        ("bard 1", {"armor": ["scale mail"]}, [-20, 10, 20, 5]),
        ("ranger 5", {"race": "elf", "dex": 17, "armor": ["studded leather"]}, [50, 46]),
        ("ranger 20", {"race": "elf"}, [99, 99]),
        ("ranger 5", {"armor": ["chain mail"]}, [0, 0]),
    ],
)
def test_skills_by_class_race_dexterity_and_armour(classes, keys, expected):
    assert chances(classes, **keys) == expected


@pytest.mark.parametrize(
    ("classes", "points", "left", "codes"),
    [
        ("thief 3", {"open locks": 60, "pick pockets": 60}, 0, set()),
        ("thief 3", {"open locks": 61}, 59, {"over_skill_limit"}),
        ("bard 3", {"pick pockets": 51, "open locks": 9}, -1, {"too_many_skill_points"}),
    ],
)
def test_skill_points(classes, points, left, codes):
    sheet = sheet_of(classes, dex=13, int=13, cha=15, skill_points=points)
    assert (sheet.skills[0].left, problem_codes(sheet)) == (left, codes)


def test_points_are_told_from_a_chance_on_paper():
    def pick_pockets(**keys):
        return sheet_of("thief 5", dex=17, skill_points={"pick pockets": 90}, **keys).skills[0].skills[0]

    assert pick_pockets().points_for(60) == 35
    with pytest.raises(ValueError, match="with no points the chance is 25%"):
        pick_pockets().points_for(24)
    with pytest.raises(ValueError, match="plate mail decides"):
        pick_pockets(armor=["plate mail"]).points_for(60)


@pytest.mark.parametrize(("level", "factor"), [(4, 2), (5, 3), (8, 3), (9, 4), (12, 4), (13, 5)])
def test_backstab(level, factor):
    assert sheet_of(f"thief {level}").backstab.value == factor


@pytest.mark.parametrize(
    ("classes", "row"),
    [
        ("cleric 1", "10 13 16 19 20 – – – – – – – –"),
        ("paladin 8", "D T T 4 7 10 13 16 19 20 – – –"),
        ("cleric 11", "D* D* D* D D T T 4 7 10 13 16 19"),
        ("cleric 13", "D* D* D* D* D D T T 4 7 10 13 16"),
        ("cleric 30", "D* D* D* D* D* D D T T 4 7 10 13"),
    ],
)
def test_turning(classes, row):
    assert " ".join(one.shown for one in sheet_of(classes).turning.undead) == row


def test_what_the_turning_table_means():
    undead = sheet_of("cleric 8").turning.undead
    assert [(undead[at].meaning, undead[at].is_possible) for at in (0, 1, 3, 5, 12)] == [
        ("Destroyed, and 2d4 more", True),
        ("Destroyed", True),
        ("Turned", True),
        ("Turned on 4 or more", True),
        ("No effect", False),
    ]


@pytest.mark.parametrize("classes", ["paladin 2", "druid 9", "former cleric 5/mage 5"])
def test_who_turns_nothing(classes):
    assert sheet_of(classes).turning is None


def test_traits_come_by_level_with_their_figures_worked_out():
    assert sheet_of("paladin 6").traits["Paladin 6"][1:3] == (
        "Immune to disease, and cures 2 a week",
        "Lays on hands once a day, for 12 hit points",
    )
    assert list(sheet_of("fighter 8/illusionist 1", race="gnome").traits) == ["Gnome", "Illusionist 1"]


def test_a_modifier_reaches_the_one_skill_that_it_names():
    plain, helped = (
        chances("thief 1"),
        chances("thief 1", modifiers=[modifier("skill", 10, subject="open locks")]),
    )
    assert [after - before for before, after in zip(plain, helped, strict=True)] == [0, 10, 0, 0, 0, 0, 0, 0]


def test_a_human_thief_has_no_racial_adjustment_and_a_ranger_no_points():
    (thief,), (ranger,) = (
        sheet_of(classes, dex=14, armor=["leather"]).skills for classes in ("thief 1", "ranger 1")
    )
    assert [skill.chance.value for skill in thief.skills] == [15, 10, 5, 10, 5, 15, 60, 0]
    assert (thief.skills[0].points_for(15), ranger.left) == (0, 0)


@pytest.mark.parametrize(
    ("name", "levels"),
    [
        ("fighter", [9]),
        ("paladin", [1, 1, 1, 1, 4]),
        ("ranger", [1, 2, 10]),
        ("cleric", [8]),
        ("druid", [1, 1, 3, 7, 7, 16, 17]),
        ("thief", [1, 10, 10]),
        ("bard", [1, 1, 1, 1, 9, 10]),
    ],
)
def test_the_level_at_which_each_trait_comes(name, levels):
    for level in range(1, 21):
        traits = sheet_of(f"{name} {level}").traits.get(f"{name.title()} {level}", ())
        assert len(traits) == sum(first <= level for first in levels)
