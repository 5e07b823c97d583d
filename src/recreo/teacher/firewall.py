"""Lets the class's computers reach this computer's server through Windows' firewall.

Windows asks about a program the first time that it listens. If the prompt is cancelled, or the
account is not an administrator's, Windows stores rules that block the program, and they override
every rule that allows it. So those rules must be removed, besides adding one that allows.

The installer runs `python -m recreo.teacher.firewall allow`, and the uninstaller `... remove`.
"""

import re
import sys
from collections.abc import Iterable
from pathlib import Path

from recreo.core.errors import RecreoError
from recreo.core.i18n import _

if sys.platform == "win32":
    from recreo.core import windows

_RULE_NAME = "Recreo"
_TCP = "6"


def may_block_the_class() -> bool:
    """Says whether Windows' firewall lacks a rule that allows Recreo, or has one that blocks it.

    It is False on other systems, and where the rules cannot be read.
    """
    if sys.platform == "win32" and (rules := windows.firewall_rules()):
        return not rules_allow(rules, str(_this_program()))
    return False


def rules_allow(rules: Iterable[str], program: str) -> bool:
    """Says whether these rules let TCP connections in to the program, and none blocks them.

    Each rule is written as in Windows' registry: "v2.30|Action=Allow|Active=TRUE|Dir=In|App=...|".
    """
    actions = set()
    for rule in rules:
        fields = dict(re.findall(r"\|(\w+)=([^|]*)", rule.lower()))
        is_inbound_tcp = fields.get("dir") == "in" and fields.get("protocol", _TCP) == _TCP
        if is_inbound_tcp and fields.get("active") == "true":
            actions.add((fields.get("app"), fields.get("action")))
    return (program.lower(), "allow") in actions and (program.lower(), "block") not in actions


def let_the_class_in() -> None:
    """Changes the firewall's rules for Recreo, after Windows' prompt for an administrator."""
    _run(allowing_script(_programs()))
    if may_block_the_class():
        raise RecreoError(
            _(
                "El cortafuegos de Windows no cambió. Hace falta una cuenta de administrador: "
                "pide ayuda a quien cuida los equipos."
            )
        )


def allowing_script(programs: list[Path]) -> str:
    """Returns PowerShell code that lets the local subnet, and nobody else, reach the programs.

    It keeps any other rule that allows them, such as an administrator's for a second subnet.
    """
    return _for_each(
        programs,
        f"$rules | Where-Object {{ $_.DisplayName -eq '{_RULE_NAME}' -or "
        "($_.Action -eq 'Block' -and $_.Direction -eq 'Inbound') } | Remove-NetFirewallRule; "
        f"New-NetFirewallRule -DisplayName {_RULE_NAME} -Program $program -Direction Inbound "
        "-Action Allow -Protocol TCP -RemoteAddress LocalSubnet -Profile Any",
    )


def removing_script(programs: list[Path]) -> str:
    """Returns PowerShell code that removes the rules which `allowing_script` adds."""
    return _for_each(
        programs, f"$rules | Where-Object DisplayName -eq {_RULE_NAME} | Remove-NetFirewallRule"
    )


def _for_each(programs: list[Path], code: str) -> str:
    """Wraps PowerShell code in a loop that sets $program to each path, and $rules to its rules."""
    # PowerShell takes the typographic single quotes as quotes too.
    quoted = ("'{}'".format(re.sub("['‘’‚‛]", r"\g<0>\g<0>", str(path))) for path in programs)
    return (
        f"foreach ($program in {', '.join(quoted)}) {{ $rules = @(Get-NetFirewallApplicationFilter "
        f"| Where-Object Program -eq $program | Get-NetFirewallRule); {code} }}"
    )


def _this_program() -> Path:
    """Returns the Python executable that really runs Recreo, which a firewall rule must name.

    A virtual environment's python.exe only starts that executable.
    """
    return Path(getattr(sys, "_base_executable", sys.executable)).resolve()


def _programs() -> list[Path]:
    """Returns the Python executables that may run the server, which the firewall must allow.

    There are several, since a window runs pythonw.exe and a terminal python.exe.
    """
    program = _this_program()
    return sorted({program, *program.parent.glob("python*.exe")})


def _run(script: str) -> None:
    if sys.platform == "win32":
        windows.run_powershell_as_administrator(script)


if __name__ == "__main__":
    _run({"allow": allowing_script, "remove": removing_script}[sys.argv[1]](_programs()))
