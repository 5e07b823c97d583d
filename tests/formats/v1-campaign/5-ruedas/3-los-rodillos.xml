<?xml version="1.0" ?>
<Stage gravity="9.8" maxtime="0" a="120000" b="60" c="4000" d="5" width="1000" height="600" format="1" id="bc4ea12e-26be-5ae9-9f8c-1e005af4302b" name="Los rodillos" hint="Una rueda sobre un punto fijo gira sin moverse de su lugar. Arma una fila de rodillos que lleve la pelota al otro lado." background="fondo.png">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="2.5" decaytime="10" maxradius="40" minradius="15" number="5" price="30"/>
    <MetalPlatformProperties maxlength="0" minlength="0" number="0" price="0"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="90" posy="130" radiusposx="105" radiusposy="130" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="830" posy="480" radiusposx="895" radiusposy="480" radius="65" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="340" posy="290" radiusposx="350" radiusposy="290" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="410" posy="300" radiusposx="420" radiusposy="300" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="480" posy="310" radiusposx="490" radiusposy="310" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="550" posy="320" radiusposx="560" radiusposy="320" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="620" posy="330" radiusposx="630" radiusposy="330" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection>
        <Obstacle startposx="100" startposy="190" endposx="100" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="220" startposy="225" endposx="220" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="50" startposy="550" endposx="280" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="50" startposy="100" endposx="60" endposy="180" maxlength="0" minlength="0"/>
        <Obstacle startposx="60" startposy="180" endposx="270" endposy="235" maxlength="0" minlength="0"/>
        <Obstacle startposx="700" startposy="400" endposx="740" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="740" startposy="550" endposx="930" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="930" startposy="550" endposx="950" endposy="250" maxlength="0" minlength="0"/>
        <Obstacle startposx="950" startposy="250" endposx="930" endposy="140" maxlength="0" minlength="0"/>
        <Obstacle startposx="930" startposy="140" endposx="850" endposy="80" maxlength="0" minlength="0"/>
    </ObstacleCollection>
</Stage>
