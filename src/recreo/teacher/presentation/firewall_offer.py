"""A line on the sharing screen that offers to let the class through Windows' firewall."""

from PySide6.QtWidgets import QWidget

from recreo.core.i18n import _
from recreo.teacher import firewall
from recreo.ui.layouts import stretched, wrapping
from recreo.ui.progress import wait_for
from recreo.ui.widgets import Button, label


class FirewallOffer(QWidget):
    """A warning and a button, which are shown only while the firewall may block the class."""

    def __init__(self) -> None:
        super().__init__()
        warning = label(_("El cortafuegos de Windows puede dejar fuera a los demás equipos."))
        button = Button(_("Dejar pasar a la clase"), self._let_in)
        self.setLayout(wrapping(stretched(warning), button))
        self.hide()

    def refresh(self, *, is_serving: bool) -> None:
        self.setVisible(is_serving and firewall.may_block_the_class())

    def _let_in(self) -> None:
        wait_for(self, _("Esperando el permiso de Windows…"), firewall.let_the_class_in)
        self.refresh(is_serving=True)
