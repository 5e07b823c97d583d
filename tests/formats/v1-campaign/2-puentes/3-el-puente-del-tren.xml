<?xml version="1.0" ?>
<Stage gravity="9.8" maxtime="0" a="240000" b="120" c="6000" d="5" width="1000" height="600" format="1" id="2368c563-c62f-5395-b923-172c51217330" name="El puente del tren" hint="Un río ancho pide muchos triángulos, uno junto a otro. Haz un zigzag de barras y une también sus puntas." background="fondo.png">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="180" minlength="40" number="14" price="20" breakforce="800"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="165" minlength="40" number="4" price="30" breakforce="600"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="80" posy="205" radiusposx="95" radiusposy="205" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="895" posy="380" radiusposx="940" radiusposy="380" radius="45" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="200" posy="280" radiusposx="210" radiusposy="280" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="800" posy="320" radiusposx="810" radiusposy="320" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection>
        <Obstacle startposx="50" startposy="220" endposx="120" endposy="275" maxlength="0" minlength="0"/>
        <Obstacle startposx="120" startposy="275" endposx="190" endposy="288" maxlength="0" minlength="0"/>
        <Obstacle startposx="190" startposy="288" endposx="190" endposy="440" maxlength="0" minlength="0"/>
        <Obstacle startposx="190" startposy="440" endposx="130" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="130" startposy="550" endposx="50" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="950" startposy="550" endposx="870" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="870" startposy="550" endposx="810" endposy="435" maxlength="0" minlength="0"/>
        <Obstacle startposx="810" startposy="435" endposx="810" endposy="335" maxlength="0" minlength="0"/>
        <Obstacle startposx="810" startposy="435" endposx="950" endposy="435" maxlength="0" minlength="0"/>
        <Obstacle startposx="950" startposy="435" endposx="950" endposy="230" maxlength="0" minlength="0"/>
    </ObstacleCollection>
</Stage>
