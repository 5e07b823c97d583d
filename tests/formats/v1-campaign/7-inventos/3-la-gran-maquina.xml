<?xml version="1.0" ?>
<Stage gravity="9.8" maxtime="900" a="180000" b="60" c="6000" d="5" width="1000" height="600" format="1" id="793f418d-9a3f-5761-813a-5bf3c6879e49" name="La gran máquina" hint="Un péndulo para empezar, dos puentes para bajar y una rueda para el salto final. ¡Resuelve un piso a la vez!" background="fondo.png">
    <MassProperties mass="12" maxradius="30" minradius="10" number="2" price="40"/>
    <MetalBarProperties maxlength="160" minlength="40" number="4" price="10"/>
    <RopeProperties maxlength="220" minlength="40" number="4" price="10"/>
    <WheelProperties torque="12" decaytime="20" maxradius="45" minradius="15" number="2" price="60"/>
    <MetalPlatformProperties maxlength="160" minlength="40" number="3" price="20" breakforce="1000"/>
    <CanvasTapeProperties maxlength="220" minlength="40" number="1" price="30"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="250" posy="190" radiusposx="265" radiusposy="190" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="170" posy="465" radiusposx="235" radiusposy="465" radius="65" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="220" posy="50" radiusposx="230" radiusposy="50" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="360" posy="220" radiusposx="370" radiusposy="220" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="640" posy="260" radiusposx="650" radiusposy="260" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="500" posy="80" radiusposx="510" radiusposy="80" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="770" posy="400" radiusposx="780" radiusposy="400" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="600" posy="440" radiusposx="610" radiusposy="440" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="420" posy="520" radiusposx="430" radiusposy="520" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection>
        <Obstacle startposx="170" startposy="520" endposx="170" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="120" startposy="555" endposx="220" endposy="555" maxlength="0" minlength="0"/>
        <Obstacle startposx="50" startposy="340" endposx="60" endposy="450" maxlength="0" minlength="0"/>
        <Obstacle startposx="60" startposy="450" endposx="110" endposy="520" maxlength="0" minlength="0"/>
        <Obstacle startposx="110" startposy="520" endposx="240" endposy="520" maxlength="0" minlength="0"/>
        <Obstacle startposx="240" startposy="520" endposx="290" endposy="470" maxlength="0" minlength="0"/>
        <Obstacle startposx="300" startposy="220" endposx="300" endposy="310" maxlength="0" minlength="0"/>
        <Obstacle startposx="300" startposy="310" endposx="670" endposy="310" maxlength="0" minlength="0"/>
        <Obstacle startposx="670" startposy="310" endposx="670" endposy="280" maxlength="0" minlength="0"/>
        <Obstacle startposx="240" startposy="220" endposx="340" endposy="220" maxlength="0" minlength="0"/>
        <Obstacle startposx="665" startposy="275" endposx="770" endposy="290" maxlength="0" minlength="0"/>
        <Obstacle startposx="890" startposy="380" endposx="890" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="560" startposy="465" endposx="560" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="530" startposy="550" endposx="950" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="950" startposy="110" endposx="950" endposy="300" maxlength="0" minlength="0"/>
        <Obstacle startposx="950" startposy="300" endposx="915" endposy="365" maxlength="0" minlength="0"/>
        <Obstacle startposx="915" startposy="365" endposx="790" endposy="402" maxlength="0" minlength="0"/>
        <Obstacle startposx="578" startposy="458" endposx="520" endposy="470" maxlength="0" minlength="0"/>
        <Obstacle startposx="430" startposy="50" endposx="570" endposy="50" maxlength="0" minlength="0"/>
    </ObstacleCollection>
</Stage>
