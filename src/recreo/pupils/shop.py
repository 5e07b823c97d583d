"""The shop where a pupil spends sweets, the currency earned in the games, on items for
their avatar.

No balance is stored. Sweets are computed from the games' results, and each purchase is stored as a
separate row with the price that was paid, so both merge between computers. A pupil who spends the
same sweets on two computers keeps both things, and has no sweets until they have earned the
difference.
"""

from collections.abc import Mapping

from recreo.core.avatar import ITEMS, PREFERENCE_OF, Avatar
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.standing import Standing
from recreo.pupils.identity import Player
from recreo.pupils.players import Players
from recreo.pupils.preferences import preferences_of, store_preferences

_PURCHASE = "bought.{slot}.{item}"


class Shop:
    def __init__(
        self, database: Database, pupil: Player, standings: Mapping[str, Standing]
    ) -> None:
        """Opens the shop in which a pupil buys items for their avatar with what they
        earn in the games.

        `standings` has those earnings for each game, by the game's command-line name.
        """
        self.pupil, self._database, self._standings = pupil, database, standings
        self._preferences = preferences_of(database, pupil)

    @property
    def avatar(self) -> Avatar:
        return Avatar.from_preferences(self._preferences)

    @property
    def sweets(self) -> int:
        earned = sum(standing.all_sweets for standing in self._standings.values())
        spent = sum(self._paid_for(slot, item) for slot in ITEMS for item in ITEMS[slot])
        return max(0, earned - spent)

    def owns(self, slot: str, item: str) -> bool:
        offer, duels = ITEMS[slot][item], self._standings.get("combate")
        is_won = duels is not None and 0 < offer.duel_stars <= duels.stars
        return not offer.price or is_won or self._paid_for(slot, item) > 0

    def wear(self, slot: str, item: str) -> None:
        """Puts an item, such as a hat, on the pupil's avatar, and first buys it if they do not own
        it.
        """
        self._preferences = preferences_of(self._database, self.pupil)
        changes = {PREFERENCE_OF[slot]: item}
        if not self.owns(slot, item):
            if (price := ITEMS[slot][item].price) > self.sweets:
                raise RecreoError(_("Todavía no te alcanzan los dulces."))
            changes[_PURCHASE.format(slot=slot, item=item)] = str(price)
        if not self.avatar.face and slot != "face":
            changes[PREFERENCE_OF["face"]] = "tan"  # This is the face that they were shown.
        store_preferences(self._database, self.pupil, changes)
        self._preferences |= changes
        players = Players(self._database)
        if current := players.current():
            players.make_current(current)  # The launcher has its own copy of the avatars.

    def _paid_for(self, slot: str, item: str) -> int:
        paid = self._preferences.get(_PURCHASE.format(slot=slot, item=item), "")
        return int(paid) if paid.isascii() and paid.isdigit() and len(paid) < 7 else 0
