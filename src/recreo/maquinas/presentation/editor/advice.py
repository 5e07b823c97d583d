"""Chooses the line of text under the canvas that tells the author what they can do next."""

from recreo.core.i18n import _
from recreo.maquinas.presentation.editor.gui import EditorState, Manipulation
from recreo.maquinas.presentation.editor.vehicle_placing import BALL
from recreo.maquinas.serialization.model import Area, Checkpoint, GivenPiece, Obstacle


def advice_for(state: EditorState) -> str:
    is_polygon_selected = [issubclass(ref.type, Area) for ref in state.selection] == [True]
    match state.tool:
        case Manipulation.MOVE if state.piece:
            return _("Estas piezas las coloca quien juega. Tú decides cuántas hay y su precio.")
        case Manipulation.MOVE if not state.stage.elements:
            return _("Empieza por arrastrar la pelota y una salida hasta el escenario.")
        case Manipulation.MOVE if state.vertex is not None:
            return _("Arrastra el punto o muévelo con las flechas. Supr lo quita.")
        case Manipulation.MOVE if is_polygon_selected:
            return _("Arrastra un cuadrito para mover ese punto, o un + para agregar otro.")
        case Manipulation.MOVE if state.stage.vehicle and state.selection == {BALL}:
            return _("El vehículo va con la pelota. Sus datos están en la pestaña Proyecto.")
        case Manipulation.MOVE if state.selection:
            return _("Las flechas lo mueven; su cuadrito cambia el tamaño. Mayús elige más.")
        case Manipulation.MOVE:
            return _("Arrastra un elemento para moverlo, o el fondo para elegir varios.")
        case Manipulation.RESIZE:
            return _("Arrastra para cambiar el tamaño. Con Ctrl, un obstáculo gira de 15° en 15°.")
        case Manipulation.DELETE:
            return _("Haz clic en un elemento para borrarlo.")
        case kind if kind is Obstacle:
            return _("Haz clic, o arrastra de punta a punta. Con Ctrl gira de 15° en 15°.")
        case kind if kind is GivenPiece:
            return _("Arrastra de punta a punta, y luego elige qué pieza es. Se da gratis y fija.")
        case kind if kind is Checkpoint:
            return _("Haz clic para colocarlo. La pelota debe pasar por todos antes de salir.")
        case _ if state.outline:
            return _("Sigue con más clics. El primer punto o Enter lo cierra; Retroceso quita uno.")
        case kind if isinstance(kind, type) and issubclass(kind, Area):
            return _("Haz clic en cada punto del borde, o arrastra para hacer un rectángulo.")
        case _:
            return _("Haz clic donde quieras colocarlo. Con Mayús puedes colocar varios.")
