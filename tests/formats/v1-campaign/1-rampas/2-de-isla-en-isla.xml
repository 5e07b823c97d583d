<?xml version="1.0" ?>
<Stage gravity="9.8" maxtime="0" a="120000" b="120" c="4000" d="5" width="1000" height="600" format="1" id="046d4d0b-c0be-5ae6-bde5-20a938d8cdc6" name="De isla en isla" hint="Une dos plataformas por las puntas. Para el otro hueco, elige Lona en la barra izquierda. Ctrl+Z deshace y Borrar quita una pieza." background="fondo.png">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="200" minlength="40" number="3" price="30"/>
    <CanvasTapeProperties maxlength="290" minlength="40" number="1" price="40"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="900" posy="85" radiusposx="915" radiusposy="85" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="115" posy="490" radiusposx="160" radiusposy="490" radius="45" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="820" posy="150" radiusposx="830" radiusposy="150" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="520" posy="260" radiusposx="530" radiusposy="260" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="430" posy="300" radiusposx="440" radiusposy="300" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="190" posy="430" radiusposx="200" radiusposy="430" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection>
        <Obstacle startposx="950" startposy="70" endposx="950" endposy="110" maxlength="0" minlength="0"/>
        <Obstacle startposx="950" startposy="110" endposx="830" endposy="150" maxlength="0" minlength="0"/>
        <Obstacle startposx="830" startposy="150" endposx="890" endposy="250" maxlength="0" minlength="0"/>
        <Obstacle startposx="890" startposy="250" endposx="950" endposy="110" maxlength="0" minlength="0"/>
        <Obstacle startposx="510" startposy="280" endposx="440" endposy="300" maxlength="0" minlength="0"/>
        <Obstacle startposx="440" startposy="300" endposx="480" endposy="390" maxlength="0" minlength="0"/>
        <Obstacle startposx="480" startposy="390" endposx="510" endposy="280" maxlength="0" minlength="0"/>
        <Obstacle startposx="50" startposy="350" endposx="60" endposy="545" maxlength="0" minlength="0"/>
        <Obstacle startposx="60" startposy="545" endposx="160" endposy="545" maxlength="0" minlength="0"/>
        <Obstacle startposx="160" startposy="545" endposx="190" endposy="460" maxlength="0" minlength="0"/>
    </ObstacleCollection>
</Stage>
