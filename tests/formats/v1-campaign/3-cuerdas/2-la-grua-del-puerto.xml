<?xml version="1.0" ?>
<Stage gravity="9.8" maxtime="0" a="180000" b="120" c="5000" d="5" width="1000" height="600" format="1" id="8207f234-23b3-543a-b900-ab44d6d8711c" name="La grúa del puerto" hint="Una cuerda solo tira, nunca empuja. Levanta un mástil con la barra, átalo hacia atrás y cuelga de él la rampa." background="fondo.png">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="240" minlength="40" number="1" price="60"/>
    <RopeProperties maxlength="360" minlength="40" number="6" price="15"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="190" minlength="40" number="3" price="40"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="100" posy="235" radiusposx="115" radiusposy="235" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="830" posy="490" radiusposx="875" radiusposy="490" radius="45" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="330" posy="300" radiusposx="340" radiusposy="300" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="190" posy="290" radiusposx="200" radiusposy="290" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection>
        <Obstacle startposx="50" startposy="230" endposx="50" endposy="260" maxlength="0" minlength="0"/>
        <Obstacle startposx="50" startposy="260" endposx="320" endposy="305" maxlength="0" minlength="0"/>
        <Obstacle startposx="320" startposy="305" endposx="320" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="190" startposy="285" endposx="190" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="70" startposy="265" endposx="70" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="190" startposy="420" endposx="320" endposy="420" maxlength="0" minlength="0"/>
        <Obstacle startposx="680" startposy="480" endposx="730" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="730" startposy="550" endposx="900" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="900" startposy="550" endposx="950" endposy="470" maxlength="0" minlength="0"/>
        <Obstacle startposx="950" startposy="470" endposx="950" endposy="330" maxlength="0" minlength="0"/>
    </ObstacleCollection>
</Stage>
