"""Draws the launcher, the editor with the given stage, a chart and a PDF's page, off screen."""

import sys
from pathlib import Path

import pypdfium2
from PySide6.QtWidgets import QApplication

from recreo.core.settings import Settings
from recreo.launcher.activity import Launcher
from recreo.maquinas.presentation.editor.activity import EditorActivity
from recreo.ui import theme
from recreo.ui.application import ARGUMENTS
from recreo.ui.charts import bar_chart
from recreo.ui.window import Window

if __name__ == "__main__":
    application = QApplication(ARGUMENTS)
    theme.apply(Settings())
    chart = bar_chart("Aciertos", [("Ana", 3, "#1F5FBF")], "", "Aciertos")
    for widget in (Window(Launcher()), Window(EditorActivity(Path(sys.argv[1]))), chart):
        widget.show()
        application.processEvents()
        assert not widget.grab().isNull()
    pypdfium2.PdfDocument.new().new_page(200, 200).render()
    print("drawn")
