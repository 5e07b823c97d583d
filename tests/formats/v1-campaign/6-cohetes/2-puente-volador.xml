<?xml version="1.0" ?>
<Stage gravity="9.8" maxtime="0" a="120000" b="60" c="4000" d="5" width="1000" height="600" format="1" id="fcc41ca1-3998-5f03-a382-c20e5078ee7b" name="El puente volador" hint="Un cohete puede sostener un puente. Engánchalo por la punta, mirando al cielo, y usa una cuerda para que no suba de más." background="fondo.png">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="320" minlength="40" number="3" price="10"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="280" minlength="80" number="1" price="20"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="8" strength="240" number="2" price="80"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="90" posy="110" radiusposx="105" radiusposy="110" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="850" posy="470" radiusposx="905" radiusposy="470" radius="55" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="350" posy="230" radiusposx="360" radiusposy="230" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="570" posy="520" radiusposx="580" radiusposy="520" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection>
        <Obstacle startposx="50" startposy="80" endposx="60" endposy="150" maxlength="0" minlength="0"/>
        <Obstacle startposx="60" startposy="150" endposx="320" endposy="230" maxlength="0" minlength="0"/>
        <Obstacle startposx="320" startposy="230" endposx="320" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="320" startposy="550" endposx="50" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="520" startposy="550" endposx="620" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="710" startposy="390" endposx="770" endposy="540" maxlength="0" minlength="0"/>
        <Obstacle startposx="770" startposy="540" endposx="920" endposy="540" maxlength="0" minlength="0"/>
        <Obstacle startposx="920" startposy="540" endposx="950" endposy="280" maxlength="0" minlength="0"/>
    </ObstacleCollection>
</Stage>
