<?xml version="1.0" ?>
<Stage gravity="9.8" maxtime="0" a="210000" b="120" c="5500" d="5" width="1000" height="600" budget="280" format="1" id="7fc3c0ce-64e9-5f75-86a4-3702a47ff209" name="El gran puente colgante" hint="Cada unión necesita su cuerda. ¿No llegas al centro? Une dos cuerdas de torre a torre, como un collar, y cuelga de ahí el camino." background="fondo.png">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="390" minlength="40" number="10" price="15"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="110" minlength="40" number="5" price="30" breakforce="800"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="160" posy="335" radiusposx="175" radiusposy="335" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="820" posy="490" radiusposx="862" radiusposy="490" radius="42" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="250" posy="370" radiusposx="260" radiusposy="370" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="750" posy="420" radiusposx="760" radiusposy="420" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="140" posy="110" radiusposx="150" radiusposy="110" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="860" posy="110" radiusposx="870" radiusposy="110" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection>
        <Obstacle startposx="50" startposy="550" endposx="90" endposy="70" maxlength="0" minlength="0"/>
        <Obstacle startposx="90" startposy="70" endposx="120" endposy="110" maxlength="0" minlength="0"/>
        <Obstacle startposx="120" startposy="110" endposx="120" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="120" startposy="360" endposx="240" endposy="378" maxlength="0" minlength="0"/>
        <Obstacle startposx="240" startposy="378" endposx="240" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="240" startposy="550" endposx="50" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="950" startposy="550" endposx="910" endposy="70" maxlength="0" minlength="0"/>
        <Obstacle startposx="910" startposy="70" endposx="880" endposy="110" maxlength="0" minlength="0"/>
        <Obstacle startposx="880" startposy="110" endposx="880" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="760" startposy="435" endposx="760" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="760" startposy="550" endposx="950" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="65" startposy="370" endposx="120" endposy="360" maxlength="0" minlength="0"/>
        <Obstacle startposx="880" startposy="360" endposx="935" endposy="370" maxlength="0" minlength="0"/>
    </ObstacleCollection>
</Stage>
