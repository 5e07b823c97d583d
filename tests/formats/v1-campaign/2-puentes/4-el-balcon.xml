<?xml version="1.0" ?>
<Stage gravity="9.8" maxtime="0" a="210000" b="120" c="5500" d="5" width="1000" height="600" budget="300" format="1" id="d8cdf77f-195d-58f1-b0fa-d2b21ab4b1f2" name="El balcón" hint="Este puente se sujeta de un solo lado. Avanza desde la torre, triángulo a triángulo, sin pasarte del presupuesto." background="fondo.png">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="235" minlength="40" number="8" price="25" breakforce="1000"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="190" minlength="40" number="3" price="40" breakforce="1000"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="100" posy="135" radiusposx="115" radiusposy="135" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="810" posy="490" radiusposx="855" radiusposy="490" radius="45" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="250" posy="200" radiusposx="260" radiusposy="200" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="250" posy="350" radiusposx="260" radiusposy="350" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection>
        <Obstacle startposx="60" startposy="120" endposx="60" endposy="165" maxlength="0" minlength="0"/>
        <Obstacle startposx="60" startposy="165" endposx="240" endposy="205" maxlength="0" minlength="0"/>
        <Obstacle startposx="240" startposy="205" endposx="240" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="240" startposy="550" endposx="60" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="60" startposy="550" endposx="60" endposy="165" maxlength="0" minlength="0"/>
        <Obstacle startposx="60" startposy="370" endposx="240" endposy="370" maxlength="0" minlength="0"/>
        <Obstacle startposx="710" startposy="440" endposx="750" endposy="545" maxlength="0" minlength="0"/>
        <Obstacle startposx="750" startposy="545" endposx="870" endposy="545" maxlength="0" minlength="0"/>
        <Obstacle startposx="870" startposy="545" endposx="940" endposy="440" maxlength="0" minlength="0"/>
        <Obstacle startposx="940" startposy="440" endposx="940" endposy="330" maxlength="0" minlength="0"/>
    </ObstacleCollection>
</Stage>
