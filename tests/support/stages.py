"""Stages for the tests of Máquinas."""

from dataclasses import replace
from io import BytesIO
from pathlib import Path

from PIL import Image

from recreo.maquinas.geometry import Point
from recreo.maquinas.play.campaign import campaign_stages
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Ball, ElementContainer, ExitArea

BALL = '<Ball posx="100" posy="50" radius="15"/>'
EXIT = '<ExitAreaCollection><ExitArea posx="400" posy="300" radius="40"/></ExitAreaCollection>'

CLASSIC = """<?xml version="1.0" ?>
<Stage gravity="9" maxtime="300" a="1000" b="10" c="2000" d="0">
    <MassProperties mass="20" maxradius="30" minradius="5" number="2" price="15" />
    <MetalBarProperties maxlength="150" minlength="10" number="8" price="5" />
    <RopeProperties maxlength="0" minlength="0" number="3" price="2" />
    <WheelProperties torque="40" decaytime="6" maxradius="50" minradius="10" number="1" price="60" />
    <MetalPlatformProperties maxlength="200" minlength="20" number="4" price="12" />
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0" />
    <RocketProperties decaytime="2" strength="300" number="1" price="90" />
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0" />
    <Ball posx="60" posy="40" radiusposx="75" radiusposy="40" radius="15" maxradius="40" minradius="5" />
    <ExitAreaCollection>
        <ExitArea posx="500" posy="420" radiusposx="530" radiusposy="460" radius="50" maxradius="0" minradius="0" />
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="40" posy="120" radiusposx="50" radiusposy="120" radius="10" maxradius="20" minradius="5" />
    </FixedPointCollection>
    <ObstacleCollection>
        <Obstacle startposx="200" startposy="300" endposx="400" endposy="340" maxlength="0" minlength="0" />
    </ObstacleCollection>
</Stage>
"""  # noqa: E501


# These are the stages of the first release, which never change.
RELEASED_STAGES = sorted(Path(__file__).parents[1].glob("formats/v1-campaign/*/*.xml"))
FORMAT_2_FILE = Path(__file__).parents[1] / "formats/v2/stage.xml"
FORMAT_2 = FORMAT_2_FILE.read_text(encoding="utf-8")


def xml(attributes="", body=BALL + EXIT):
    return f"<Stage {attributes}>\n{body}\n</Stage>"


def valid_stage(*elements, **attributes):
    basics = ElementContainer().adding(Ball.at(Point(100, 100)), ExitArea.at(Point(800, 500)))
    return replace(BusinessDelegate().new_stage(), elements=basics.adding(*elements), **attributes)


def picture(color="red", kind="PNG", size=(8, 4), **options):
    buffer = BytesIO()
    Image.new("RGB", size, color).save(buffer, kind, **options)
    return buffer.getvalue()


def campaign_path(slug):
    (path,) = (each for each in campaign_stages() if each.stem[2:] == slug)
    return path
