from random import Random

from PySide6.QtCore import QPersistentModelIndex
from PySide6.QtGui import QImage

from pommel_desktop.widgets.cells import Paragraph, Text
from pommel_desktop.widgets.layout import Panel, column
from pommel_desktop.widgets.rows import Row, RowsModel
from pommel_desktop.widgets.table import Table, heading
from support.player import settle


def model_of(*keys):
    model = RowsModel([heading("Name", 50), heading("Value", 50)])
    model.set_rows([Row(key, (Text(key), Text("0"))) for key in keys])
    return model


def test_the_model_keeps_its_contract_and_never_resets(qtmodeltester):
    model, random, resets = model_of("a", "b"), Random(5), []
    model.modelReset.connect(lambda: resets.append(True))
    qtmodeltester.check(model)
    for _ in range(200):
        keys = random.sample("abcdefgh", random.randint(0, 8))
        rows = [Row(key, (Text(key), Text(random.choice("01")))[: random.randint(1, 2)]) for key in keys]
        model.set_rows(rows)
        assert model.rows == rows
    assert not resets


def test_a_row_is_followed_as_others_come_go_and_change_places():
    model = model_of("a", "b", "c")
    held = QPersistentModelIndex(model.index(1, 0))
    model.set_rows(model_of("d", "c", "e", "b").rows)
    assert (held.row(), held.data()) == (3, "b")


def test_only_the_cell_that_changed_is_announced():
    model, changed = model_of("a", "b"), []
    model.dataChanged.connect(
        lambda first, last: changed.append((first.row(), first.column(), last.column()))
    )
    model.set_rows([Row("a", (Text("a"), Text("0"))), Row("b", (Text("b"), Text("1")))])
    assert changed == [(1, 1, 1)]


def test_a_table_kept_up_row_by_row_looks_like_one_filled_at_once(themed, qtbot):
    def shown():
        table = Table("Things", [heading("Name", 80), heading("Value", 80), heading("More", 80, 1)])
        qtbot.addWidget(table)
        table.resize(300, 100)
        table.show()
        return table

    def layout(table):
        return table.height(), [
            table.visualRect(table.rows.index(at, place))
            for at in range(len(table.rows.rows))
            for place in range(3)
        ]

    kept, random, rows = shown(), Random(7), {}
    for _ in range(120):
        for key in random.sample("abcdefgh", 2):
            cells = (Text(key), Paragraph("word " * random.choice([1, 12])), Text("x"))
            rows[key] = Row(key, cells[: random.randint(1, 3)])
        rows.pop(random.choice("abcdefgh"), None)
        wanted = sorted(rows.values(), key=lambda row: row.key, reverse=random.random() < 0.1)
        fresh = shown()
        for table in (kept, fresh):
            table.set_rows(wanted)
        assert layout(kept) == layout(fresh)
        assert kept.grab().toImage() == fresh.grab().toImage()
        fresh.hide()


class WatchedTable(Table):
    def paintEvent(self, event):
        self.painted = event.rect()
        super().paintEvent(event)


def table_in_a_window(qtbot):
    table = WatchedTable("Things", [heading("Name", 80), heading("Value", 80)], empty="Nothing yet")
    window = Panel("paper", column(table, None))
    qtbot.addWidget(window)
    window.resize(300, 400)
    with qtbot.waitExposed(window):
        window.show()
    return table, window


def test_rows_above_one_that_comes_or_goes_are_not_painted_again(themed, qtbot):
    table, _window = table_in_a_window(qtbot)
    tops = []
    for keys in ("abc", "abxc", "abc", "ac"):
        table.set_rows(model_of(*keys).rows)
        settle()
        tops.append(table.painted.top())
    assert tops == [0, 52, 52, 26]


def test_no_old_pixel_stays_as_rows_the_focus_and_the_width_change(themed, qtbot):
    (table, window), random = table_in_a_window(qtbot), Random(3)
    for _ in range(150):
        table.shows_focus = True
        table.setCurrentIndex(table.rows.index(random.randrange(len(table.rows.rows) or 1), 0))
        settle()
        if random.random() < 0.2:
            table.setFixedWidth(random.randint(200, 300))
        else:
            cells = {key: (Text(key), Paragraph("word " * random.choice([1, 1, 1, 9]))) for key in "abcde"}
            table.set_rows([Row(key, cells[key]) for key in cells if random.random() < 0.7])
        settle()
        shown, fresh = (
            picture.toImage().convertToFormat(QImage.Format.Format_RGB32)
            for picture in (window.screen().grabWindow(window.winId()), window.grab())
        )
        assert shown == fresh
