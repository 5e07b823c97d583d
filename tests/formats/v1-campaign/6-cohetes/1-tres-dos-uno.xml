<?xml version="1.0" ?>
<Stage gravity="9.8" maxtime="0" a="120000" b="60" c="4000" d="5" width="1000" height="600" format="1" id="c6ef2313-8ace-5549-afce-9d56a5d6cfa5" name="¡Tres, dos, uno!" hint="Un cohete empuja hacia donde apunta. Ponlo detrás de la pelota y, sin soltar el botón, arrastra hacia ella para apuntarlo." background="fondo.png">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="0" minlength="0" number="0" price="0"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="2" strength="200" number="2" price="80"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="260" posy="400" radiusposx="275" radiusposy="400" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="850" posy="470" radiusposx="915" radiusposy="470" radius="65" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection/>
    <ObstacleCollection>
        <Obstacle startposx="140" startposy="430" endposx="90" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="140" startposy="430" endposx="190" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="400" startposy="430" endposx="350" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="400" startposy="430" endposx="450" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="50" startposy="550" endposx="560" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="50" startposy="350" endposx="50" endposy="430" maxlength="0" minlength="0"/>
        <Obstacle startposx="50" startposy="430" endposx="380" endposy="430" maxlength="0" minlength="0"/>
        <Obstacle startposx="380" startposy="430" endposx="450" endposy="420" maxlength="0" minlength="0"/>
        <Obstacle startposx="450" startposy="420" endposx="520" endposy="395" maxlength="0" minlength="0"/>
        <Obstacle startposx="640" startposy="460" endposx="720" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="720" startposy="550" endposx="930" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="930" startposy="550" endposx="950" endposy="300" maxlength="0" minlength="0"/>
        <Obstacle startposx="950" startposy="300" endposx="930" endposy="170" maxlength="0" minlength="0"/>
        <Obstacle startposx="930" startposy="170" endposx="850" endposy="90" maxlength="0" minlength="0"/>
    </ObstacleCollection>
</Stage>
