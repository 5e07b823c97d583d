<?xml version="1.0" ?>
<Stage gravity="9.8" maxtime="0" a="120000" b="60" c="4000" d="5" width="1000" height="600" format="1" id="746d4d46-6e44-52a3-b1c6-92ef4bf2dcd5" name="Toc, toc" hint="Arma un péndulo: cuelga una masa del punto fijo con una cuerda. Cuanto más arriba la sueltes, más fuerte golpea." background="fondo.png">
    <MassProperties mass="12" maxradius="30" minradius="10" number="2" price="40"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="320" minlength="40" number="3" price="10"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="0" minlength="0" number="0" price="0"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="400" posy="350" radiusposx="415" radiusposy="350" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="790" posy="480" radiusposx="850" radiusposy="480" radius="60" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="370" posy="90" radiusposx="380" radiusposy="90" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection>
        <Obstacle startposx="460" startposy="380" endposx="460" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="390" startposy="380" endposx="540" endposy="380" maxlength="0" minlength="0"/>
        <Obstacle startposx="50" startposy="550" endposx="600" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="260" startposy="60" endposx="480" endposy="60" maxlength="0" minlength="0"/>
        <Obstacle startposx="640" startposy="470" endposx="680" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="680" startposy="550" endposx="900" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="900" startposy="550" endposx="950" endposy="330" maxlength="0" minlength="0"/>
    </ObstacleCollection>
</Stage>
