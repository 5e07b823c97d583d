<?xml version="1.0" ?>
<Stage gravity="9.8" maxtime="0" a="150000" b="60" c="4000" d="5" width="1000" height="600" hold="0.5" format="1" id="8e44308d-35da-593c-a095-b1f4d82249a6" name="Correo exprés" hint="El correo debe subir hasta la casita. Arma un carrito y un puente colgante que aguante su peso. ¡Fíjate hacia dónde giran las ruedas!" background="fondo.png">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="180" minlength="40" number="4" price="10"/>
    <RopeProperties maxlength="380" minlength="40" number="3" price="10"/>
    <WheelProperties torque="30" decaytime="12" maxradius="45" minradius="20" number="3" price="60"/>
    <MetalPlatformProperties maxlength="160" minlength="40" number="4" price="20" breakforce="3000"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="830" posy="340" radiusposx="845" radiusposy="340" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="120" posy="290" radiusposx="180" radiusposy="290" radius="60" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="680" posy="440" radiusposx="690" radiusposy="440" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="400" posy="400" radiusposx="410" radiusposy="400" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="540" posy="110" radiusposx="550" radiusposy="110" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection>
        <Obstacle startposx="740" startposy="450" endposx="740" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="910" startposy="450" endposx="910" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="340" startposy="405" endposx="340" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="110" startposy="360" endposx="110" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="50" startposy="550" endposx="370" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="710" startposy="550" endposx="950" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="950" startposy="340" endposx="950" endposy="450" maxlength="0" minlength="0"/>
        <Obstacle startposx="950" startposy="450" endposx="710" endposy="450" maxlength="0" minlength="0"/>
        <Obstacle startposx="370" startposy="410" endposx="310" endposy="400" maxlength="0" minlength="0"/>
        <Obstacle startposx="245" startposy="385" endposx="180" endposy="360" maxlength="0" minlength="0"/>
        <Obstacle startposx="180" startposy="360" endposx="50" endposy="360" maxlength="0" minlength="0"/>
        <Obstacle startposx="50" startposy="360" endposx="50" endposy="190" maxlength="0" minlength="0"/>
        <Obstacle startposx="50" startposy="190" endposx="120" endposy="130" maxlength="0" minlength="0"/>
        <Obstacle startposx="120" startposy="130" endposx="200" endposy="190" maxlength="0" minlength="0"/>
        <Obstacle startposx="440" startposy="80" endposx="640" endposy="80" maxlength="0" minlength="0"/>
    </ObstacleCollection>
</Stage>
