"""Renders the server's HTML templates, escaping every value that goes into them."""

from http import HTTPStatus
from pathlib import Path

import jinja2
from fastapi.responses import HTMLResponse

from recreo.core.i18n import format_number, language
from recreo.server.static_files import versioned_folder

WEB = Path(__file__).parent / "web"
_templates = jinja2.Environment(loader=jinja2.FileSystemLoader(WEB), autoescape=True)


def render(template: str, status: int = HTTPStatus.OK, **values: object) -> HTMLResponse:
    html = _templates.get_template(template).render(
        values, language=language(), number=format_number, static=versioned_folder()
    )
    return HTMLResponse(html, status, {"Cache-Control": "no-store"})
