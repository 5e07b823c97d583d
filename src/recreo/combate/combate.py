"""The "classic fight", in which two characters attack automatically until one has no life left."""

import threading
from concurrent.futures import Future
from os import PathLike
from random import Random
from typing import ClassVar, NoReturn, final

from recreo.combate.errors import BusinessException
from recreo.combate.events import Event
from recreo.combate.moneda import ExtensionRandom, LadosMoneda
from recreo.combate.personaje import IJugador
from recreo.combate.resultado import ResultadoCombate
from recreo.core.i18n import _


@final
class Combate:
    """An automatic fight between two characters, who attack by turns until one has no life left.

    Its result is saved to `result_path`, or by default to a new file in the data folder.
    """

    random: ClassVar[Random] = ExtensionRandom()

    def __init_subclass__(cls) -> NoReturn:
        raise TypeError("Combate cannot be subclassed")

    def __init__(
        self,
        jugador1: IJugador,
        jugador2: IJugador,
        *,
        random: Random | None = None,
        result_path: str | PathLike[str] | None = None,
    ) -> None:
        if jugador1 is None or jugador2 is None:
            raise BusinessException(_("Un combate necesita dos personajes."))
        if jugador1 == jugador2:
            raise BusinessException(_("Un personaje no puede combatir contra sí mismo."))
        self._atacante = self.seleccionar_primer_atacante(jugador1, jugador2, random=random)
        self._atacado = jugador2 if self._atacante is jugador1 else jugador1
        self._result_path = result_path
        self.ronda_iniciada: Event[[IJugador, IJugador]] = Event()
        self.combate_finalizado: Event[[IJugador]] = Event()

    @property
    def atacante(self) -> IJugador:
        return self._atacante

    @property
    def atacado(self) -> IJugador:
        return self._atacado

    @classmethod
    def seleccionar_jugador_aleatoriamente(
        cls, jugador1: IJugador, jugador2: IJugador, *, random: Random | None = None
    ) -> IJugador:
        coin = random or cls.random
        if not isinstance(coin, ExtensionRandom):
            coin = ExtensionRandom(coin.getrandbits(64))
        return jugador1 if coin.tirar_una_moneda() == LadosMoneda.CARA else jugador2

    @classmethod
    def seleccionar_primer_atacante(
        cls, jugador1: IJugador, jugador2: IJugador, *, random: Random | None = None
    ) -> IJugador:
        if jugador1.nivel == jugador2.nivel:
            return cls.seleccionar_jugador_aleatoriamente(jugador1, jugador2, random=random)
        return jugador1 if jugador1.nivel < jugador2.nivel else jugador2

    def iniciar_ronda(self) -> None:
        self.ronda_iniciada.emit(self._atacante, self._atacado)
        self._atacado.recibir_ataque(self._atacante.atacar())

    def evaluar_ganador(self) -> IJugador | None:
        if self._atacado.puntos_de_vida <= 0:
            return self._atacante
        self._atacante, self._atacado = self._atacado, self._atacante
        return None

    def combatir(self) -> ResultadoCombate:
        ganador = None
        while ganador is None:
            self.iniciar_ronda()
            ganador = self.evaluar_ganador()
        self.combate_finalizado.emit(ganador)
        resultado = ResultadoCombate(str(ganador), str(self._atacado))
        resultado.guardar(self._result_path)
        return resultado

    def iniciar_combate(self) -> Future[ResultadoCombate]:
        """Starts the fight on a background thread, and returns a future for its result.

        Like a .NET Task, the thread does not keep the program alive.
        """
        future: Future[ResultadoCombate] = Future()
        future.set_running_or_notify_cancel()

        def fight() -> None:
            try:
                future.set_result(self.combatir())
            except BaseException as error:
                future.set_exception(error)

        threading.Thread(target=fight, name="combate", daemon=True).start()
        return future
