"""Reading Windows' firewall rules, and the offer to change them."""

from pathlib import PurePath

import pytest
from PySide6.QtWidgets import QAbstractButton

from recreo.core.settings import Settings
from recreo.teacher import firewall
from recreo.teacher.presentation.firewall_offer import FirewallOffer
from recreo.ui import sound, theme

PROGRAM = r"C:\Users\Ángela\Recreo\pythonw.exe"


def rule(action, **changes):
    fields = {
        "Action": action,
        "Active": "TRUE",
        "Dir": "In",
        "Protocol": 6,
        "App": PROGRAM.lower(),
    }
    return "v2.30|" + "".join(f"{name}={value}|" for name, value in (fields | changes).items())


@pytest.mark.parametrize(
    ("rules", "allows"),
    [
        ([rule("Allow")], True),
        ([rule("Allow"), rule("Block", Profile="Public")], False),
        ([rule("Allow"), rule("Block", Active="FALSE"), rule("Block", Dir="Out")], True),
        ([rule("Allow"), rule("Block", App=r"C:\otro.exe"), rule("Block", Protocol=17)], True),
        ([rule("Allow", Protocol=17), rule("Allow", App=r"C:\otro.exe")], False),
        (["v2.30|Action=Allow|Active=TRUE|Dir=In|Protocol=6|LPort=80|", "roto"], False),
    ],
)
def test_one_rule_that_blocks_the_program_overrides_those_that_allow_it(rules, allows):
    assert firewall.rules_allow(rules, PROGRAM) is allows


def test_a_folders_name_stays_text_in_the_administrators_script():
    script = firewall.allowing_script([PurePath("O'Higgins ‘5’ $(x)")])
    assert script.startswith("foreach ($program in 'O''Higgins ‘‘5’’ $(x)') ")
    assert '"' not in script


def test_the_offer_is_shown_while_serving_until_the_firewall_allows_it(qtbot, monkeypatch):
    blocking_rules = ["Block"]
    monkeypatch.setattr(firewall, "may_block_the_class", lambda: bool(blocking_rules))
    monkeypatch.setattr(firewall, "_run", lambda _script: blocking_rules.clear())
    theme.apply(Settings())
    qtbot.addWidget(offer := FirewallOffer())
    offer.refresh(is_serving=False)
    assert offer.isHidden()
    offer.refresh(is_serving=True)
    assert offer.isVisible()
    offer.findChild(QAbstractButton).click()
    sound.speaker().close()  # The click opened it.
    assert offer.isHidden()
