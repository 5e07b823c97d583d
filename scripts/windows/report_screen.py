"""Code that the Wine check appends to recreo/ui/application.py in the copy that it has installed.

It writes the active window's visible texts, and the name of the control that has the keyboard's
focus, to a file. The check reads that file to move the focus to a button by its name.
"""

_start_without_reports = globals()["_start"]


def _start(on_no_platform):
    import json
    from contextlib import suppress
    from pathlib import Path

    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

    def name_of(widget):
        return widget.accessibleName() or (widget.text() if hasattr(widget, "text") else "")

    def report(*_widgets):
        window, focus = application.activeWindow(), application.focusWidget()
        kinds = (QLabel, QAbstractButton) if window else ()
        widgets = (widget for kind in kinds for widget in window.findChildren(kind))
        texts = [name_of(widget) for widget in widgets if widget.isVisible()]
        state = {"texts": texts, "focus": name_of(focus) if focus else "", "id": id(focus)}
        with suppress(OSError):
            Path("C:/screen.json").write_text(json.dumps(state))

    # Qt asks Windows for its colours through an interface on which Wine 8 crashes.
    QApplication.setDesktopSettingsAware(False)
    application = _start_without_reports(on_no_platform)
    timer = QTimer(application, interval=300)
    timer.timeout.connect(report)
    timer.start()
    application.focusChanged.connect(lambda *_widgets: QTimer.singleShot(0, report))
    return application
