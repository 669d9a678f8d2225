"""The buttons beside the tabs."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu

from pommel_desktop.session import Session
from pommel_desktop.widgets.buttons import Button, live_menu, offer
from pommel_desktop.widgets.layout import Panel, row
from pommel_rules.sheet.sheet import Sheet

_GAP = 6


class Tools(Panel):
    def __init__(self, session: Session) -> None:
        super().__init__("paper")
        self._session = session
        self.level_up = Button("Level up", self._level_up, "flat", picture="up", tip="With before and after")
        self.print = Button("Print", None, "flat", picture="print", tip="Preview the sheet (Ctrl+P)")
        self._classes = live_menu(QMenu(self), self._offer_classes)
        self.setLayout(row(None, self.level_up, self.print, gap=_GAP))
        self.setMinimumWidth(1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """They give way to tabs that have grown with their problems."""
        room = self.width()
        for button in (self.level_up, self.print):
            button.setVisible(room >= button.sizeHint().width())
            room -= button.sizeHint().width() + _GAP

    def show_sheet(self, sheet: Sheet) -> None:
        self._sheet = sheet

    def _level_up(self) -> None:
        """It asks which class only if the XP doesn't tell."""
        progress = self._sheet.progress
        able = [at for at, one in enumerate(progress) if one.can_rise]
        likely = [at for at in able if progress[at].is_due] or able
        if len(likely) == 1:
            self._open(*likely)
        else:
            self._classes.popup(self.level_up.mapToGlobal(self.level_up.rect().bottomLeft()))

    def _offer_classes(self, menu: QMenu) -> None:
        for at, one in enumerate(self._sheet.progress):
            offer(menu, one.calling.title, partial(self._open, at), one.text).setEnabled(one.can_rise)

    def _open(self, position: int) -> None:
        from pommel_desktop.sheet.levelling import LevelUpForm

        LevelUpForm(self, self._session, self._sheet, position)
