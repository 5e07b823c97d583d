<?xml version="1.0" ?>
<Stage gravity="9.8" maxtime="0" a="120000" b="60" c="4000" d="5" width="1000" height="600" format="1" id="d966bfe0-0f57-50af-bb10-9b104c0ba261" name="El contrapeso" hint="Si un lado baja, el otro sube. Pon una plataforma bajo la pelota y únela a un contrapeso con un triángulo de barras." background="fondo.png">
    <MassProperties mass="15" maxradius="30" minradius="15" number="2" price="40"/>
    <MetalBarProperties maxlength="460" minlength="40" number="4" price="10"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="280" minlength="60" number="1" price="20"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="320" posy="245" radiusposx="335" radiusposy="245" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="860" posy="480" radiusposx="915" radiusposy="480" radius="55" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="470" posy="240" radiusposx="480" radiusposy="240" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection>
        <Obstacle startposx="470" startposy="275" endposx="470" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="690" startposy="440" endposx="690" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="50" startposy="400" endposx="110" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="110" startposy="550" endposx="690" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="470" startposy="440" endposx="690" endposy="440" maxlength="0" minlength="0"/>
        <Obstacle startposx="505" startposy="260" endposx="760" endposy="300" maxlength="0" minlength="0"/>
        <Obstacle startposx="770" startposy="420" endposx="790" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="790" startposy="550" endposx="930" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="930" startposy="550" endposx="950" endposy="200" maxlength="0" minlength="0"/>
    </ObstacleCollection>
</Stage>
