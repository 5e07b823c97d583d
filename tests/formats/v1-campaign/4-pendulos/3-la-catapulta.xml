<?xml version="1.0" ?>
<Stage gravity="9.8" maxtime="0" a="120000" b="60" c="4000" d="5" width="1000" height="600" format="1" id="41222086-d679-5e32-ada0-0d0d8e783089" name="La catapulta" hint="Arma una catapulta: un brazo largo para la pelota y uno corto, bien alto, para la masa. Un triángulo los mantiene unidos." background="fondo.png">
    <MassProperties mass="80" maxradius="30" minradius="15" number="2" price="40"/>
    <MetalBarProperties maxlength="420" minlength="40" number="4" price="10"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="280" minlength="30" number="3" price="20"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="820" posy="360" radiusposx="835" radiusposy="360" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="170" posy="470" radiusposx="235" radiusposy="470" radius="65" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="680" posy="400" radiusposx="690" radiusposy="400" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection>
        <Obstacle startposx="680" startposy="435" endposx="680" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="330" startposy="550" endposx="330" endposy="400" maxlength="0" minlength="0"/>
        <Obstacle startposx="390" startposy="550" endposx="390" endposy="400" maxlength="0" minlength="0"/>
        <Obstacle startposx="310" startposy="400" endposx="410" endposy="400" maxlength="0" minlength="0"/>
        <Obstacle startposx="410" startposy="400" endposx="360" endposy="340" maxlength="0" minlength="0"/>
        <Obstacle startposx="360" startposy="340" endposx="310" endposy="400" maxlength="0" minlength="0"/>
        <Obstacle startposx="50" startposy="130" endposx="50" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="50" startposy="550" endposx="950" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="950" startposy="550" endposx="950" endposy="500" maxlength="0" minlength="0"/>
    </ObstacleCollection>
</Stage>
