"""The screen where a pupil dresses their character, and buys things for it."""

from functools import partial

from PySide6.QtWidgets import QButtonGroup, QSizePolicy

from recreo.core.avatar import ITEMS, NOTHING
from recreo.core.i18n import _
from recreo.core.standing import SWEETS_FOR_A_STAR
from recreo.core.text import shortened
from recreo.pupils.presentation.mirror import Mirror
from recreo.pupils.shop import Shop
from recreo.ui import sound, theme
from recreo.ui.art import painted
from recreo.ui.avatar import draw_svg
from recreo.ui.avatar_svg import badge_svg, pet_svg
from recreo.ui.confetti import throw_confetti
from recreo.ui.dialogs import reporting
from recreo.ui.layouts import (
    clear,
    column,
    grid,
    scrolling_list,
    side_by_side,
    widget_with,
    wrapping,
)
from recreo.ui.screen import Screen
from recreo.ui.sweets import sweet_picture, sweets_line, sweets_text
from recreo.ui.tile import Option
from recreo.ui.widgets import Action, Button, card, label, picture_label


class ShopScreen(Screen):
    """Shows the items that a pupil's character can wear, by kind.

    Clicking an item that the pupil owns puts it on. Clicking any other only tries it on, and a
    separate button buys it.
    """

    title_role = "heading"

    def __init__(self, shop: Shop, back: Action) -> None:
        name = shortened(shop.pupil.details.given_names, 24)
        super().__init__(_("El personaje de {name}").format(name=name), back)
        self._shop, self._slot, self._item = shop, "face", shop.avatar.face
        self._purse, self._shelf = column(), column()
        self.header.addWidget(widget_with(self._purse))
        self._mirror = Mirror(shop.avatar)
        self._name, self._about = (
            label(role="name", centered=True),
            label("", "small", centered=True),
        )
        self._buy = Button("", self._buy_it, "primary")
        self._buy.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        fitting = card(self._mirror, self._name, self._about, self._buy, spacing=4, margin=12)
        shelves = column(wrapping(*self._slot_buttons(), spacing=4), self._shelf, spacing=8)
        shelves.setStretch(1, 1)
        self.fill(side_by_side(fitting, shelves, shares=(2, 5)), width=1200, height=680)
        self._open("hat" if shop.avatar.face else "face")

    def _slot_buttons(self) -> list[Button]:
        names = {
            "face": _("Cara"),
            "clothes": _("Ropa"),
            "hat": _("Cabeza"),
            "extra": _("Adornos"),
            "backdrop": _("Fondo"),
            "pet": _("Mascota"),
        }
        self._slots = {slot: Button(names[slot], partial(self._open, slot)) for slot in ITEMS}
        group = QButtonGroup(self)
        for button in self._slots.values():
            button.setCheckable(True)
            group.addButton(button)
        return list(self._slots.values())

    def _open(self, slot: str) -> None:
        """Shows the shop's items for one part of the avatar, such as its hat, and takes off any
        item that was only being tried on.
        """
        self._slot, self._item = slot, getattr(self._shop.avatar, slot)
        self._slots[slot].setChecked(True)
        clear(self._shelf)
        group = QButtonGroup(self)
        self._tiles = {item: self._tile(item, group) for item in ITEMS[slot]}
        tiles = grid(self._tiles.values(), 7 if theme.has_room() else 4, spacing=6)
        self._shelf.addWidget(scrolling_list(tiles))
        self.setFocusProxy(self._slots[slot])
        self._describe()

    def _tile(self, item: str, group: QButtonGroup) -> Option:
        offer, size = ITEMS[self._slot][item], theme.scaled_if_room(70)
        wearer = self._shop.avatar.wearing(**{self._slot: item})
        sample = pet_svg(wearer) if self._slot == "pet" and item != NOTHING else badge_svg(wearer)
        is_owned = self._shop.owns(self._slot, item)
        price = label("✓" if offer.price else " ", "section", centered=True)
        tile = Option(
            _(offer.name),
            group,
            partial(self._choose, item),
            picture_label(painted(size, partial(draw_svg, svg=sample))),
            price if is_owned else sweets_line(str(offer.price), "section"),
            is_chosen=item == self._item,
            margin=7,
        )
        tile.setAccessibleDescription("" if is_owned else sweets_text(offer.price))
        tile.setToolTip(_(offer.name))
        tile.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        return tile

    def _choose(self, item: str) -> None:
        self._item = item
        if self._shop.owns(self._slot, item):
            with reporting(self):
                self._shop.wear(self._slot, item)
        self._describe()

    def _buy_it(self) -> None:
        with reporting(self):
            self._shop.wear(self._slot, self._item)
            sound.play(sound.MEDAL)
            throw_confetti(self)
        self._open(self._slot)
        self._tiles[self._item].setFocus()

    def _describe(self) -> None:
        shop, offer = self._shop, ITEMS[self._slot].get(self._item)
        clear(self._purse)
        self._purse.addWidget(sweets_line(sweets_text(shop.sweets)))
        self._mirror.change_to(shop.avatar.wearing(**{self._slot: self._item}))
        self._name.setText(_(offer.name) if offer else "")
        about = _("Ganas dulces en Ahorcado, y {count} por cada estrella de cualquier juego.")
        lines = [about.format(count=SWEETS_FOR_A_STAR)]
        is_for_sale = offer is not None and not shop.owns(self._slot, self._item)
        self._buy.setVisible(is_for_sale)
        if offer and is_for_sale:
            lacking = offer.price - shop.sweets
            self._buy.setIcon(sweet_picture(theme.scaled(24)))
            self._buy.setText(_("Comprar por {price}").format(price=offer.price))
            self._buy.setEnabled(lacking <= 0)
            lines = [_("Te faltan: {sweets}.").format(sweets=sweets_text(lacking))] * (lacking > 0)
            if offer.duel_stars:
                gift = _("También se gana con {count} estrellas de Combate.")
                lines.append(gift.format(count=offer.duel_stars))
        self._about.setText(" ".join(lines))
