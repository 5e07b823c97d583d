<?xml version="1.0" ?>
<Stage gravity="9.8" maxtime="0" a="120000" b="60" c="4000" d="5" width="1000" height="600" format="1" id="06f8bc56-6c9b-5181-9289-e9fa2be16520" name="El ariete" hint="La masa no cabe en el túnel, pero una plataforma sí. Cuélgala de dos cuerdas como un columpio y dale peso con la masa." background="fondo.png">
    <MassProperties mass="20" maxradius="45" minradius="30" number="2" price="40"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="340" minlength="40" number="4" price="10"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="200" minlength="60" number="2" price="20"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="520" posy="385" radiusposx="535" radiusposy="385" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="880" posy="500" radiusposx="925" radiusposy="500" radius="45" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="300" posy="80" radiusposx="310" radiusposy="80" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="460" posy="80" radiusposx="470" radiusposy="80" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection>
        <Obstacle startposx="520" startposy="335" endposx="520" endposy="210" maxlength="0" minlength="0"/>
        <Obstacle startposx="520" startposy="210" endposx="605" endposy="130" maxlength="0" minlength="0"/>
        <Obstacle startposx="605" startposy="130" endposx="690" endposy="210" maxlength="0" minlength="0"/>
        <Obstacle startposx="690" startposy="210" endposx="690" endposy="322.5" maxlength="0" minlength="0"/>
        <Obstacle startposx="520" startposy="415" endposx="520" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="690" startposy="402.5" endposx="690" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="470" startposy="415" endposx="590" endposy="415" maxlength="0" minlength="0"/>
        <Obstacle startposx="590" startposy="415" endposx="780" endposy="390" maxlength="0" minlength="0"/>
        <Obstacle startposx="470" startposy="335" endposx="590" endposy="335" maxlength="0" minlength="0"/>
        <Obstacle startposx="590" startposy="335" endposx="780" endposy="310" maxlength="0" minlength="0"/>
        <Obstacle startposx="50" startposy="550" endposx="950" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="950" startposy="550" endposx="950" endposy="330" maxlength="0" minlength="0"/>
        <Obstacle startposx="250" startposy="50" endposx="510" endposy="50" maxlength="0" minlength="0"/>
    </ObstacleCollection>
</Stage>
