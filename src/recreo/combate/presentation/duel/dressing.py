"""The base class that gives the dice games a screen for changing the pupil's fighter."""

from functools import partial

from recreo.combate.duel.fighters import Fighter
from recreo.combate.duel.match import duelist_of
from recreo.combate.presentation.duel.wardrobe import WardrobeScreen
from recreo.combate.roster import Roster
from recreo.core.database import Database
from recreo.games import shop_of
from recreo.pupils.identity import Player
from recreo.pupils.preferences import store_preferences
from recreo.pupils.presentation.shop_screen import ShopScreen
from recreo.ui.dialogs import reporting
from recreo.ui.widgets import Action
from recreo.ui.window import Activity


class FightersActivity(Activity):
    """The base class of the dice games' screen sequences, which lets a pupil edit their fighter.

    `_dress` opens the screen for choosing the fighter's name and class (warrior or wizard), and
    from there the shop.
    """

    def __init__(
        self, database: Database, pupil: Player, seed: int | None, url: str | None
    ) -> None:
        super().__init__("")
        self._database, self._pupil, self._roster = database, pupil, Roster(url)
        self._seed = seed

    def _dress(self, pupil: Player, done: Action, back: Action) -> None:
        def keep(fighter: Fighter) -> None:
            with reporting(self):
                store_preferences(self._database, pupil, fighter.own_preferences())

        def open_shop() -> None:
            with reporting(self):
                come_back = partial(self._dress, pupil, done, back)
                self.show_screen(ShopScreen(shop_of(self._database, pupil), come_back))

        duelist = duelist_of(self._database, pupil)
        self.show_screen(
            WardrobeScreen(
                duelist.name,
                duelist.fighter,
                self._roster,
                changed=keep,
                open_shop=open_shop if pupil == self._pupil else None,  # A guest spends nothing.
                done=done,
                back=back,
            )
        )
