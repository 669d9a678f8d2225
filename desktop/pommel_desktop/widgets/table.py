"""The one table view, with its header."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from operator import eq

from PySide6.QtCore import QEvent, QPoint, QRect, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QRegion, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QMenu,
    QScrollArea,
    QSizePolicy,
    QTableView,
    QWidget,
)

from pommel_desktop.widgets.buttons import ENTER_KEYS
from pommel_desktop.widgets.cell_field import CellField
from pommel_desktop.widgets.cells import Cell, Check, Text, draw_box
from pommel_desktop.widgets.live_cells import Typed
from pommel_desktop.widgets.popover import Popover
from pommel_desktop.widgets.rows import Column, Index, Row, RowsModel
from pommel_desktop.widgets.text import LEFT, draw_lines, wrapped
from pommel_desktop.widgets.theme import color

EDGE = 8
"""How far a row's ground reaches past its text, on each side."""
_GAP = 3
_SMOOTH = QPainter.RenderHint.Antialiasing
_STEP_KEYS = {"+": 1, "=": 1, "-": -1}


def heading(text: str, width: int, stretch: int = 0, align: Qt.AlignmentFlag = LEFT) -> Column:
    return Column(Text(text, "small", "muted", align), width, stretch)


class _Header(QHeaderView):
    def __init__(self, table: "Table", height: int) -> None:
        super().__init__(Qt.Orientation.Horizontal, table)
        self._table = table
        self._height = height
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setMinimumSectionSize(1)

    def sizeHint(self) -> QSize:
        return QSize(0, self._height)

    def paintEvent(self, event: QPaintEvent) -> None:
        table, top = self._table, max(0, self._height - 22)
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(_SMOOTH)
            for column, (left, width) in zip(table.rows.columns, table.places, strict=False):
                column.heading.paint(painter, QRect(left - self.offset(), top, width, self._height - top))
            painter.fillRect(table.rule_under(self.rect()), color("border"))


class Table(QTableView):
    """Unless it `scrolls`, it is exactly as tall as its rows."""

    row_chosen = Signal(str)

    def __init__(
        self,
        name: str,
        columns: Sequence[Column],
        row_height: int = 26,
        *,
        header: int = 22,
        ruled: bool = True,
        scrolls: bool = False,
        empty: str = "",
    ) -> None:
        super().__init__()
        self.rows = RowsModel(columns, self)
        self.hovered: Index = self.rootIndex()
        self.shows_focus = False
        self._row_height, self._header_height = row_height, header
        self._ruled, self._scrolls, self._empty = ruled, scrolls, empty
        self._width = 0
        self.places: list[tuple[int, int]] = []
        """The left edge and the width of each column's content."""
        self._has_spans = False
        # Handed a plain widget of Qt's own making, PySide loads every widget class to tell which it is.
        self.setViewport(QWidget())
        self.setAccessibleName(name)
        self.setHorizontalHeader(_Header(self, header))
        self.horizontalHeader().setVisible(bool(header))
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(row_height)
        self.setModel(self.rows)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setMouseTracking(True)
        self.setAutoScroll(scrolls)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        if not scrolls:
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
            # They are then not painted again whole when a row comes or goes.
            for part in (self, self.viewport()):
                part.setAttribute(Qt.WidgetAttribute.WA_StaticContents)
        self.setMinimumWidth(sum(column.width for column in columns) + (10 if scrolls else 0))
        self._fit_rows(())

    def sizeHint(self) -> QSize:
        return QSize(self.minimumWidth(), self.minimumHeight())

    def set_rows(self, rows: Sequence[Row]) -> None:
        if len(rows) == len(self.rows.rows):
            if changed := self.rows.set_rows(rows):
                self._fit_rows(changed)
        elif self._scrolls:
            self._fit_rows(self.rows.set_rows(rows))
        else:
            self._grow_or_shrink_to(rows)

    def _grow_or_shrink_to(self, rows: Sequence[Row]) -> None:
        """Left to itself, Qt would also paint the rows above the first that differs."""
        body, alike = self.viewport(), sum(takewhile(bool, map(eq, self.rows.rows, rows)))
        # Not `setUpdatesEnabled`, which ends by painting everything.
        body.setAttribute(Qt.WidgetAttribute.WA_UpdatesDisabled)
        try:
            self._fit_rows(self.rows.set_rows(rows))
        finally:
            body.setAttribute(Qt.WidgetAttribute.WA_UpdatesDisabled, False)
        body.update(body.rect().adjusted(0, sum(map(self.rowHeight, range(alike))), 0, 0))
        if self.shows_focus:
            self.update(self.currentIndex())

    def content_area(self, rect: QRect) -> QRect:
        at_end = rect.right() >= self._width - 1
        return rect.adjusted(_GAP if rect.left() > 0 else EDGE, 0, -EDGE if at_end else -_GAP, 0)

    def rule_under(self, rect: QRect) -> QRect:
        return QRect(EDGE, rect.bottom(), self._width - 2 * EDGE, 1)

    def _fit_rows(self, changed: Sequence[int]) -> None:
        rows, count = self.rows.rows, len(self.rows.columns)
        if len(changed) == len(rows) and self._has_spans:
            self._has_spans = False
            self.clearSpans()
        for at in changed:
            if (last := len(rows[at].cells) - 1) < count - 1 and self.columnSpan(at, last) == 1:
                self._has_spans = True
                self.setSpan(at, last, 1, count - last)
            if (height := self._height_of(rows[at])) != self.rowHeight(at):
                self._resize_row(at, height)
        # Left to its timers, the view would lay itself out after painting, and then paint again.
        self.executeDelayedItemsLayout()
        if not self._scrolls:
            body = self.verticalHeader().length() or (40 if self._empty else 0)
            self.setFixedHeight(self._header_height + body)
            self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if rows else Qt.FocusPolicy.NoFocus)

    def _resize_row(self, at: int, height: int) -> None:
        with QSignalBlocker(self.verticalHeader()):
            self.setRowHeight(at, height)
        self.scheduleDelayedItemsLayout()

    def _height_of(self, row: Row) -> int:
        if not self._width or all(type(cell).height is Cell.height for cell in row.cells):
            return self._row_height
        least = 0 if getattr(row.cells[0], "fits", False) else self._row_height
        return max(least, *(cell.height(width) for cell, (_, width) in self._placed(row)))

    def _placed(self, row: Row) -> Iterator[tuple[Cell, tuple[int, int]]]:
        """Each cell with its place. The last runs to the end of the row."""
        *places, (left, _) = self.places[: len(row.cells)]
        return zip(row.cells, (*places, (left, self._width - EDGE - left)), strict=True)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        columns, width = (
            self.rows.columns,
            max(self.viewport().width(), sum(one.width for one in self.rows.columns)),
        )
        if width == self._width:
            return
        spare, weights = (
            width - sum(column.width for column in columns),
            sum(column.stretch for column in columns),
        )
        for at, column in enumerate(columns):
            share = spare * column.stretch // weights if weights else 0
            spare, weights = spare - share, weights - column.stretch
            self.setColumnWidth(at, column.width + share)
        self._width = width
        areas = (
            QRect(self.horizontalHeader().sectionPosition(at), 0, self.columnWidth(at), 1)
            for at in range(len(columns))
        )
        self.places = [(area.left(), area.width()) for area in map(self.content_area, areas)]
        self._fit_rows(range(len(self.rows.rows)))
        self.viewport().update()

    def verticalScrollbarValueChanged(self, value: int) -> None:
        """Qt would wait for the display to say where the pointer is, for a hover that is not used here."""

    def paintEvent(self, event: QPaintEvent) -> None:
        """By row, since asking a delegate and the style sheet for each cell costs more than painting it."""
        rows, stale, width = self.rows.rows, event.region(), self.viewport().width()
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(_SMOOTH)
            if not rows:
                area = QRect(EDGE, 0, self.width() - 2 * EDGE, min(self.viewport().height(), 40))
                draw_lines(painter, area, wrapped(self._empty, "small", area.width()), "muted")
            first, last = self.rowAt(event.rect().top()), self.rowAt(event.rect().bottom())
            for at in (
                range(first, last + 1 if last >= 0 else len(rows)) if first >= 0 and self._width else ()
            ):
                area = QRect(0, self.rowViewportPosition(at), width, self.rowHeight(at))
                if stale.intersects(area):
                    # A letter that reached into the next row would stay there when this one changes.
                    painter.setClipRect(area)
                    self._paint_ground(painter, rows[at], area)
                    self._paint_cells(painter, at, area, stale)

    def _paint_ground(self, painter: QPainter, row: Row, area: QRect) -> None:
        if row.ground:
            draw_box(
                painter,
                area.adjusted(0, -9 if row.joins_previous else 0, 0, 9 if row.joins_next else -1),
                row.ground,
                None,
            )
        elif self._ruled and not row.joins_next:
            painter.fillRect(self.rule_under(area), color("rule"))

    def _paint_cells(self, painter: QPainter, at: int, whole: QRect, stale: QRegion) -> None:
        top, height, shift = whole.top(), whole.height(), self.horizontalOffset()
        row = self.rows.rows[at]
        focused = self._column_in(at, self.currentIndex()) if self.shows_focus else None
        hovered = self._column_in(at, self.hovered)
        for column, (cell, (left, width)) in enumerate(self._placed(row)):
            if stale.intersects(QRect(left - shift - _GAP, top, width + 2 * _GAP, height)):
                area = QRect(left - shift, top, width, height)
                if column == focused or (column == hovered and cell.why):
                    ring = area.adjusted(-_GAP, 2, _GAP, -2)
                    draw_box(painter, ring, None, "focus" if column == focused else "border")
                cell.paint(painter, area)

    def _column_in(self, at: int, index: Index) -> int | None:
        return min(index.column(), len(self.rows.rows[at].cells) - 1) if index.row() == at else None

    def activate(self, index: Index, at: QPoint | None = None) -> None:
        if not index.isValid():
            return
        cell, area = self.rows.cell(index), self.content_area(self.visualRect(index))
        if cell.click(area, at):
            return
        if isinstance(cell, Typed):
            CellField(self, index, cell)
        elif cell.on_click:
            cell.on_click()
        elif cell.why or cell.notes:
            self._show_focus(True)
            Popover(self.viewport(), area, cell.why, cell.notes)
        else:
            self.row_chosen.emit(self.rows.rows[index.row()].key)

    def _show_focus(self, shown: bool) -> None:
        self.shows_focus = shown
        self.update(self.currentIndex())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._show_focus(False)
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # Two quick clicks on + are two slots; but after a removal, another row has slid under the pointer.
        if self.rows.cell(self.indexAt(event.position().toPoint())).repeats:
            self.mousePressEvent(event)
        else:
            self.setCurrentIndex(self.rootIndex())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        at = event.position().toPoint()
        index = self.indexAt(at)
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton and index == self.currentIndex():
            self.activate(index, at)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self.indexAt(event.position().toPoint()))

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(self.rootIndex())

    def _hover(self, index: Index) -> None:
        if index != self.hovered:
            self.update(self.rows.index(self.hovered.row(), self.hovered.column()))
            self.update(index)
            self.hovered = index
            responds = self.rows.cell(index).responds
            self.viewport().setCursor(
                Qt.CursorShape.PointingHandCursor if responds else Qt.CursorShape.ArrowCursor
            )

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._show_focus(True)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self._show_focus(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = self.currentIndex()
        row = self.rows.rows[index.row()] if index.isValid() else None
        if event.key() in ENTER_KEYS and self.window().isModal() and isinstance(self.rows.cell(index), Check):
            # As on any tick in a dialog, Space ticks it and Enter is for the dialog.
            event.ignore()
        elif event.key() in (*ENTER_KEYS, Qt.Key.Key_Space) and row:
            self.activate(index)
        elif row and (found := self._typed_into(row, index, event.text())):
            self.setCurrentIndex(found[0])
            CellField(self, *found, event.text())
        elif event.text() in _STEP_KEYS and row:
            # The current cell if it steps, or else the row's first that does.
            any(cell.step(_STEP_KEYS[event.text()]) for cell in (self.rows.cell(index), *row.cells))
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and row and row.on_delete:
            row.on_delete()
        else:
            super().keyPressEvent(event)
            self._scroll_page_to_current()
        self._show_focus(self.hasFocus())

    def _typed_into(self, row: Row, index: Index, letter: str) -> tuple[Index, Typed] | None:
        """The current cell if it takes typing. From any other, a number goes to the row's one box."""
        if not (letter.strip() and letter.isprintable()):
            return None
        if isinstance(cell := self.rows.cell(index), Typed):
            return index, cell
        boxes = [(at, one) for at, one in enumerate(row.cells) if isinstance(one, Typed) and one.boxed]
        steps = any(type(one).step is not Cell.step for one in row.cells)
        if len(boxes) == 1 and (letter.isdigit() or (letter in "+-" and not steps)):
            return self.rows.index(index.row(), boxes[0][0]), boxes[0][1]
        return None

    def _scroll_page_to_current(self) -> None:
        page = self.parentWidget()
        while page and not isinstance(page, QScrollArea):
            page = page.parentWidget()
        if isinstance(page, QScrollArea) and (content := page.widget()) and self.currentIndex().isValid():
            centre = self.viewport().mapTo(content, self.visualRect(self.currentIndex()).center())
            page.ensureVisible(centre.x(), centre.y(), 0, 40)

    def pop_up(self, menu: QMenu) -> None:
        """Under the current cell."""
        menu.popup(self.viewport().mapToGlobal(self.visualRect(self.currentIndex()).bottomLeft()))

    def go_to(self, key: str, column: int = 0) -> None:
        if (at := self.rows.position(key)) is not None:
            self.setCurrentIndex(self.rows.index(at, column))
            self._scroll_page_to_current()
