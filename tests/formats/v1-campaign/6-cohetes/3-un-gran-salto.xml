<?xml version="1.0" ?>
<Stage gravity="1.6" maxtime="0" a="120000" b="60" c="4000" d="5" width="1000" height="600" format="1" id="c216c09f-7d23-5b74-8231-49014daa7c5e" name="Un gran salto" hint="En la Luna todo pesa menos y vuela más lejos. Arma una rampa de despegue y lanza la pelota con un cohete hasta el cráter." background="fondo.png">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="220" minlength="40" number="3" price="20"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="2" strength="70" number="2" price="80"/>
    <FixedPointProperties maxradius="15" minradius="5" number="2" price="30"/>
    <Ball posx="190" posy="500" radiusposx="205" radiusposy="500" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="800" posy="490" radiusposx="865" radiusposy="490" radius="65" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="250" posy="520" radiusposx="260" radiusposy="520" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection>
        <Obstacle startposx="50" startposy="460" endposx="50" endposy="530" maxlength="0" minlength="0"/>
        <Obstacle startposx="50" startposy="530" endposx="470" endposy="530" maxlength="0" minlength="0"/>
        <Obstacle startposx="470" startposy="530" endposx="470" endposy="420" maxlength="0" minlength="0"/>
        <Obstacle startposx="470" startposy="420" endposx="510" endposy="390" maxlength="0" minlength="0"/>
        <Obstacle startposx="510" startposy="390" endposx="570" endposy="450" maxlength="0" minlength="0"/>
        <Obstacle startposx="570" startposy="450" endposx="630" endposy="440" maxlength="0" minlength="0"/>
        <Obstacle startposx="630" startposy="440" endposx="720" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="720" startposy="550" endposx="870" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="870" startposy="550" endposx="940" endposy="430" maxlength="0" minlength="0"/>
        <Obstacle startposx="940" startposy="430" endposx="950" endposy="130" maxlength="0" minlength="0"/>
    </ObstacleCollection>
</Stage>
