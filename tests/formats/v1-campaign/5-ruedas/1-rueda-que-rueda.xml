<?xml version="1.0" ?>
<Stage gravity="9.8" maxtime="0" a="120000" b="60" c="4000" d="5" width="1000" height="600" format="1" id="30b0b5f3-e709-521c-9fcf-ce71b6acf2c0" name="Rueda que rueda" hint="Las ruedas tienen motor. Pon una para que suba la cuesta y le dé un empujón a la pelota. Si va al revés, usa Invertir." background="fondo.png">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="12" decaytime="6" maxradius="40" minradius="15" number="2" price="60"/>
    <MetalPlatformProperties maxlength="0" minlength="0" number="0" price="0"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="470" posy="200" radiusposx="485" radiusposy="200" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="860" posy="480" radiusposx="915" radiusposy="480" radius="55" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection/>
    <ObstacleCollection>
        <Obstacle startposx="950" startposy="150" endposx="930" endposy="270" maxlength="0" minlength="0"/>
        <Obstacle startposx="930" startposy="270" endposx="800" endposy="270" maxlength="0" minlength="0"/>
        <Obstacle startposx="800" startposy="270" endposx="600" endposy="230" maxlength="0" minlength="0"/>
        <Obstacle startposx="600" startposy="230" endposx="450" endposy="230" maxlength="0" minlength="0"/>
        <Obstacle startposx="450" startposy="230" endposx="200" endposy="280" maxlength="0" minlength="0"/>
        <Obstacle startposx="370" startposy="130" endposx="470" endposy="80" maxlength="0" minlength="0"/>
        <Obstacle startposx="470" startposy="80" endposx="570" endposy="130" maxlength="0" minlength="0"/>
        <Obstacle startposx="50" startposy="170" endposx="60" endposy="340" maxlength="0" minlength="0"/>
        <Obstacle startposx="60" startposy="340" endposx="130" endposy="400" maxlength="0" minlength="0"/>
        <Obstacle startposx="130" startposy="400" endposx="700" endposy="460" maxlength="0" minlength="0"/>
        <Obstacle startposx="760" startposy="480" endposx="780" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="780" startposy="550" endposx="930" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="930" startposy="550" endposx="950" endposy="380" maxlength="0" minlength="0"/>
    </ObstacleCollection>
</Stage>
