import pytest

from pommel_desktop.widgets.choice import Choice


@pytest.mark.parametrize("names", ["abd", "cba", "ab", "dcba"])
def test_new_options_replace_the_old_and_start_at_the_first(themed, qtbot, names):
    chosen = []
    choice = Choice("Target", chosen.append, [(name, name.upper()) for name in "abc"])
    qtbot.addWidget(choice)
    choice.show_value("c")
    choice.set_options([(name, name.upper()) for name in names])
    assert [choice.itemText(at) for at in range(choice.count())] == list(names.upper())
    assert (choice.value, choice.currentText()) == (names[0], names[0].upper())
    assert not chosen


def test_the_same_options_leave_the_choice_alone(themed, qtbot):
    options = [("a", "A"), ("b", "B")]
    choice = Choice("Target", None, options)
    qtbot.addWidget(choice)
    choice.show_value("b")
    choice.set_options(tuple(options))
    assert choice.value == "b"
