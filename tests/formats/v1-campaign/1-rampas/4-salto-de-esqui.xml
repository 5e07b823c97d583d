<?xml version="1.0" ?>
<Stage gravity="9.8" maxtime="0" a="150000" b="120" c="4500" d="5" width="1000" height="600" format="1" id="1a6c8ce7-1e45-5954-8168-16a376a88a13" name="Salto de esquí" hint="La bajada da velocidad. Arma una curva suave que termine hacia arriba y la pelota volará sobre el pino." background="fondo.png">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="140" minlength="40" number="5" price="30"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="15" minradius="5" number="4" price="40"/>
    <Ball posx="77" posy="65" radiusposx="92" radiusposy="65" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="780" posy="490" radiusposx="830" radiusposy="490" radius="50" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="270" posy="360" radiusposx="280" radiusposy="360" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection>
        <Obstacle startposx="50" startposy="80" endposx="120" endposy="160" maxlength="0" minlength="0"/>
        <Obstacle startposx="120" startposy="160" endposx="250" endposy="350" maxlength="0" minlength="0"/>
        <Obstacle startposx="250" startposy="350" endposx="190" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="190" startposy="550" endposx="50" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="590" startposy="550" endposx="590" endposy="425" maxlength="0" minlength="0"/>
        <Obstacle startposx="550" startposy="495" endposx="590" endposy="415" maxlength="0" minlength="0"/>
        <Obstacle startposx="590" startposy="415" endposx="630" endposy="495" maxlength="0" minlength="0"/>
        <Obstacle startposx="630" startposy="495" endposx="550" endposy="495" maxlength="0" minlength="0"/>
        <Obstacle startposx="665" startposy="490" endposx="710" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="710" startposy="550" endposx="900" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="900" startposy="550" endposx="950" endposy="470" maxlength="0" minlength="0"/>
        <Obstacle startposx="950" startposy="470" endposx="950" endposy="260" maxlength="0" minlength="0"/>
    </ObstacleCollection>
</Stage>
