<?xml version="1.0" ?>
<Stage gravity="9.8" maxtime="0" a="240000" b="120" c="6000" d="5" width="1000" height="600" format="1" id="25a81119-5a72-5145-a785-b8f22ecfab5d" name="El correo cohete" hint="El buzón queda cuesta arriba. Cruza un hueco con cuerdas y el otro con barras; luego deja que un cohete empuje la pelota." background="fondo.png">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="220" minlength="40" number="2" price="35"/>
    <RopeProperties maxlength="270" minlength="40" number="3" price="15"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="150" minlength="40" number="4" price="30" breakforce="1000"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="1" strength="140" number="1" price="80"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="170" posy="360" radiusposx="185" radiusposy="360" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="900" posy="350" radiusposx="940" radiusposy="350" radius="40" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="270" posy="380" radiusposx="280" radiusposy="380" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="550" posy="360" radiusposx="560" radiusposy="360" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="610" posy="360" radiusposx="620" radiusposy="360" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="830" posy="340" radiusposx="840" radiusposy="340" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="410" posy="130" radiusposx="420" radiusposy="130" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="610" posy="500" radiusposx="620" radiusposy="500" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection>
        <Obstacle startposx="50" startposy="300" endposx="50" endposy="390" maxlength="0" minlength="0"/>
        <Obstacle startposx="50" startposy="390" endposx="260" endposy="390" maxlength="0" minlength="0"/>
        <Obstacle startposx="260" startposy="390" endposx="220" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="220" startposy="550" endposx="50" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="560" startposy="370" endposx="600" endposy="370" maxlength="0" minlength="0"/>
        <Obstacle startposx="600" startposy="370" endposx="600" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="600" startposy="550" endposx="560" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="560" startposy="550" endposx="560" endposy="370" maxlength="0" minlength="0"/>
        <Obstacle startposx="250" startposy="90" endposx="330" endposy="60" maxlength="0" minlength="0"/>
        <Obstacle startposx="330" startposy="60" endposx="410" endposy="110" maxlength="0" minlength="0"/>
        <Obstacle startposx="410" startposy="110" endposx="490" endposy="60" maxlength="0" minlength="0"/>
        <Obstacle startposx="490" startposy="60" endposx="570" endposy="90" maxlength="0" minlength="0"/>
        <Obstacle startposx="840" startposy="360" endposx="840" endposy="410" maxlength="0" minlength="0"/>
        <Obstacle startposx="840" startposy="410" endposx="950" endposy="410" maxlength="0" minlength="0"/>
        <Obstacle startposx="950" startposy="410" endposx="950" endposy="260" maxlength="0" minlength="0"/>
        <Obstacle startposx="950" startposy="260" endposx="900" endposy="220" maxlength="0" minlength="0"/>
        <Obstacle startposx="900" startposy="220" endposx="850" endposy="250" maxlength="0" minlength="0"/>
        <Obstacle startposx="895" startposy="410" endposx="895" endposy="550" maxlength="0" minlength="0"/>
    </ObstacleCollection>
</Stage>
