<?xml version="1.0" ?>
<Stage gravity="9.8" maxtime="0" a="120000" b="60" c="4000" d="5" width="1000" height="600" hold="0.5" format="1" id="d97c0d92-9083-5b3a-bbb0-f41e27064eb6" name="El carrito" hint="La pelota se cae por los huecos, pero unas ruedas grandes no. Une dos ruedas con una plataforma y llévala de paseo." background="fondo.png">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="200" minlength="30" number="4" price="10"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="25" decaytime="10" maxradius="50" minradius="20" number="3" price="60"/>
    <MetalPlatformProperties maxlength="180" minlength="40" number="2" price="20"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="170" posy="340" radiusposx="185" radiusposy="340" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="870" posy="380" radiusposx="930" radiusposy="380" radius="60" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection/>
    <ObstacleCollection>
        <Obstacle startposx="120" startposy="450" endposx="120" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="270" startposy="450" endposx="270" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="450" startposy="450" endposx="450" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="620" startposy="450" endposx="620" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="800" startposy="450" endposx="800" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="900" startposy="450" endposx="900" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="50" startposy="330" endposx="50" endposy="450" maxlength="0" minlength="0"/>
        <Obstacle startposx="50" startposy="450" endposx="330" endposy="450" maxlength="0" minlength="0"/>
        <Obstacle startposx="400" startposy="450" endposx="500" endposy="450" maxlength="0" minlength="0"/>
        <Obstacle startposx="570" startposy="450" endposx="670" endposy="450" maxlength="0" minlength="0"/>
        <Obstacle startposx="740" startposy="450" endposx="950" endposy="450" maxlength="0" minlength="0"/>
        <Obstacle startposx="950" startposy="450" endposx="950" endposy="230" maxlength="0" minlength="0"/>
        <Obstacle startposx="950" startposy="230" endposx="850" endposy="140" maxlength="0" minlength="0"/>
        <Obstacle startposx="850" startposy="140" endposx="750" endposy="230" maxlength="0" minlength="0"/>
    </ObstacleCollection>
</Stage>
