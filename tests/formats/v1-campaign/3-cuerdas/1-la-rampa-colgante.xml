<?xml version="1.0" ?>
<Stage gravity="9.8" maxtime="0" a="150000" b="120" c="4500" d="5" width="1000" height="600" format="1" id="80f95d7c-0273-53fc-a757-da67480762f4" name="La rampa colgante" hint="Cuelga la rampa de las ramas: ata una cuerda a cada punta que pueda caerse. La pelota pasa a través de las cuerdas." background="fondo.png">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="260" minlength="40" number="5" price="15"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="220" minlength="40" number="3" price="40"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="880" posy="200" radiusposx="895" radiusposy="200" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="200" posy="495" radiusposx="245" radiusposy="495" radius="45" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="800" posy="250" radiusposx="810" radiusposy="250" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="620" posy="100" radiusposx="630" radiusposy="100" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="460" posy="130" radiusposx="470" radiusposy="130" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection>
        <Obstacle startposx="950" startposy="550" endposx="930" endposy="230" maxlength="0" minlength="0"/>
        <Obstacle startposx="930" startposy="230" endposx="940" endposy="110" maxlength="0" minlength="0"/>
        <Obstacle startposx="940" startposy="110" endposx="820" endposy="60" maxlength="0" minlength="0"/>
        <Obstacle startposx="820" startposy="60" endposx="620" endposy="80" maxlength="0" minlength="0"/>
        <Obstacle startposx="620" startposy="80" endposx="420" endposy="60" maxlength="0" minlength="0"/>
        <Obstacle startposx="420" startposy="60" endposx="280" endposy="100" maxlength="0" minlength="0"/>
        <Obstacle startposx="930" startposy="220" endposx="810" endposy="255" maxlength="0" minlength="0"/>
        <Obstacle startposx="930" startposy="430" endposx="860" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="420" startposy="60" endposx="460" endposy="110" maxlength="0" minlength="0"/>
        <Obstacle startposx="80" startposy="380" endposx="130" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="130" startposy="550" endposx="260" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="260" startposy="550" endposx="310" endposy="480" maxlength="0" minlength="0"/>
    </ObstacleCollection>
</Stage>
