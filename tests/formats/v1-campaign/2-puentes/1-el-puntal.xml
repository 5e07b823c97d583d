<?xml version="1.0" ?>
<Stage gravity="9.8" maxtime="0" a="150000" b="120" c="4500" d="5" width="1000" height="600" format="1" id="d3364a30-15a2-5dac-9923-0ac997363371" name="El puntal" hint="Las uniones se doblan como bisagras y estas plataformas son frágiles. Sostén la unión desde abajo con una barra." background="fondo.png">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="260" minlength="40" number="3" price="25" breakforce="800"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="190" minlength="40" number="2" price="40" breakforce="350"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="240" posy="191" radiusposx="255" radiusposy="191" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="880" posy="300" radiusposx="925" radiusposy="300" radius="45" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="320" posy="220" radiusposx="330" radiusposy="220" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="680" posy="260" radiusposx="690" radiusposy="260" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="500" posy="460" radiusposx="510" radiusposy="460" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection>
        <Obstacle startposx="50" startposy="550" endposx="50" endposy="130" maxlength="0" minlength="0"/>
        <Obstacle startposx="50" startposy="130" endposx="120" endposy="80" maxlength="0" minlength="0"/>
        <Obstacle startposx="120" startposy="80" endposx="190" endposy="216" maxlength="0" minlength="0"/>
        <Obstacle startposx="190" startposy="216" endposx="310" endposy="229" maxlength="0" minlength="0"/>
        <Obstacle startposx="310" startposy="229" endposx="250" endposy="400" maxlength="0" minlength="0"/>
        <Obstacle startposx="250" startposy="400" endposx="330" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="330" startposy="550" endposx="50" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="930" startposy="355" endposx="950" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="950" startposy="550" endposx="670" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="670" startposy="550" endposx="750" endposy="420" maxlength="0" minlength="0"/>
        <Obstacle startposx="750" startposy="420" endposx="690" endposy="273" maxlength="0" minlength="0"/>
        <Obstacle startposx="690" startposy="273" endposx="800" endposy="290" maxlength="0" minlength="0"/>
        <Obstacle startposx="800" startposy="290" endposx="830" endposy="355" maxlength="0" minlength="0"/>
        <Obstacle startposx="830" startposy="355" endposx="930" endposy="355" maxlength="0" minlength="0"/>
        <Obstacle startposx="930" startposy="355" endposx="950" endposy="200" maxlength="0" minlength="0"/>
        <Obstacle startposx="440" startposy="550" endposx="500" endposy="480" maxlength="0" minlength="0"/>
        <Obstacle startposx="500" startposy="480" endposx="560" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="560" startposy="550" endposx="440" endposy="550" maxlength="0" minlength="0"/>
    </ObstacleCollection>
</Stage>
