"""The entry point of the window of Combate, the fighting game: opens what is chosen in its menu.

That is a dice duel, a run of five duels, the probability lessons or an automatic fight. Each is
imported when it is chosen, so that the menu shows sooner.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal

from recreo.combate.presentation.menu import MenuScreen
from recreo.core.i18n import _
from recreo.games import COMBATE
from recreo.ui.art import Illustration
from recreo.ui.window import Activity

if TYPE_CHECKING:
    from recreo.core.database import Database
    from recreo.pupils.identity import Player

PartFor = Callable[["Database", "Player"], Activity]


class CombateActivity(Activity):
    def __init__(
        self,
        seed: int | None = None,
        url: str | None = None,
        *,
        start: Literal["menu", "classic", "duel", "expedition", "daily"] = "menu",
        rival_number: int | None = None,
        asks_name: bool = True,
    ) -> None:
        super().__init__(_("Combate") + " · Recreo")
        self._seed, self._url, self._asks_name = seed, url, asks_name
        if start == "classic":
            self._open_classic()
        elif start == "duel":
            self._open_duels(rival_number)
        elif start == "menu":
            self._show_menu()
        else:
            self._open_expedition(is_daily=start == "daily")

    def _show_menu(self) -> None:
        self.show_screen(
            MenuScreen(
                expedition=self._open_expedition,
                duel=self._open_duels,
                two_players=lambda: self._open_duels(with_classmate=True),
                lessons=self._open_lessons,
                classic=self._open_classic,
                back=self.leave,
            )
        )

    def _open_classic(self) -> None:
        from recreo.combate.presentation.classic_activity import ClassicActivity

        self._open(ClassicActivity(self._seed, self._url))

    def _open_duels(self, rival_number: int | None = None, *, with_classmate: bool = False) -> None:
        def duels(database: "Database", pupil: "Player") -> Activity:
            from recreo.combate.presentation.duel.activity import DuelsActivity

            activity = DuelsActivity(database, pupil, self._seed, self._url)
            if with_classmate:
                activity.ask_for_classmate()
            else:
                activity.start(rival_number)
            return activity

        self._open_for_pupil(duels)

    def _open_expedition(self, *, is_daily: bool = False) -> None:
        def expedition(database: "Database", pupil: "Player") -> Activity:
            from recreo.combate.presentation.expedition.activity import ExpeditionActivity

            activity = ExpeditionActivity(database, pupil, self._seed, self._url)
            activity.show_camp()
            if is_daily:
                activity.open_daily()
            return activity

        self._open_for_pupil(expedition)

    def _open_lessons(self) -> None:
        from recreo.combate.presentation.lessons.activity import LessonsActivity

        self._open_for_pupil(lambda database, pupil: LessonsActivity(database, pupil, self._seed))

    def _open_for_pupil(self, create: PartFor) -> None:
        from recreo.core.database import Database
        from recreo.pupils.players import Players
        from recreo.pupils.presentation.player_screen import PlayerScreen

        database = Database()
        players = Players(database)

        def begin(pupil: "Player") -> None:
            self._asks_name = False
            self._open(create(database, pupil))

        if not self._asks_name and (current := players.current()):
            begin(current)
        else:
            picture = Illustration(COMBATE.picture)
            self.show_screen(PlayerScreen(players, begin, self._show_menu, picture=picture))

    def _open(self, part: Activity) -> None:
        part.finished.connect(self._show_menu)
        self.show_screen(part)
