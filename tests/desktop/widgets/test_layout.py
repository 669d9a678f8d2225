from PySide6.QtCore import QEvent

from pommel_desktop.widgets.layout import Panel, Strip, column, row
from pommel_desktop.widgets.text import Label
from support.player import settle


class Window(Panel):
    layouts = 0

    def event(self, event):
        self.layouts += event.type() == QEvent.Type.LayoutRequest
        return super().event(event)


def shown(qtbot, *labels):
    window = Window(layout=column(Strip(row(*labels, None))))
    qtbot.addWidget(window)
    window.resize(300, 40)
    window.show()
    settle()
    return window


def test_a_strip_moves_its_widgets_and_leaves_the_window_alone(themed, qtbot):
    first, second = Label("Gear"), Label("Notes")
    window = shown(qtbot, first, second)
    left, layouts = second.x(), window.layouts
    first.say("Gear · 2 problems")
    settle()
    assert second.x() > left
    assert window.layouts == layouts


def test_a_strip_asks_for_the_room_that_it_lacks(themed, qtbot):
    label = Label("Gear")
    window = shown(qtbot, label)
    label.say("Gear · 2 problems " * 4)
    settle()
    assert window.width() >= label.width() >= label.sizeHint().width() > 300


def test_a_strip_grows_with_the_height_of_its_widgets(themed, qtbot):
    label = Label("Gear")
    window = shown(qtbot, label)
    label.setStyleSheet("padding: 4px 0")
    settle()
    assert window.findChild(Strip).height() == label.sizeHint().height()
