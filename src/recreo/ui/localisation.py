"""Sets the language of Qt's built-in dialogs and number formats."""

from PySide6.QtCore import QLibraryInfo, QLocale, QTranslator

from recreo.core.i18n import language
from recreo.ui import theme

_LOCALES = {"es": "es_CO", "en": "en_US"}


def localise_qt() -> None:
    application = theme.application()
    QLocale.setDefault(QLocale(_LOCALES[language()]))
    translator = application.findChild(QTranslator)
    if not isinstance(translator, QTranslator):
        translator = QTranslator(application)
    application.removeTranslator(translator)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if translator.load(f"qtbase_{language()}", folder):
        application.installTranslator(translator)
