<?xml version="1.0" ?>
<Stage gravity="9.8" maxtime="0" a="150000" b="120" c="4500" d="5" width="1000" height="600" hold="3" format="1" id="f1a3ed9d-c98e-5a06-aa17-7913abcce981" name="Hora de la siesta" hint="Une lonas en forma de V y tendrás una hamaca. La pelota debe quedarse 3 segundos descansando en la salida." background="fondo.png">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="0" minlength="0" number="0" price="0"/>
    <CanvasTapeProperties maxlength="300" minlength="40" number="4" price="50"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="490" posy="270" radiusposx="505" radiusposy="270" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="500" posy="410" radiusposx="565" radiusposy="410" radius="65" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="270" posy="290" radiusposx="280" radiusposy="290" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="730" posy="290" radiusposx="740" radiusposy="290" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection>
        <Obstacle startposx="190" startposy="550" endposx="240" endposy="380" maxlength="0" minlength="0"/>
        <Obstacle startposx="240" startposy="380" endposx="250" endposy="150" maxlength="0" minlength="0"/>
        <Obstacle startposx="120" startposy="170" endposx="180" endposy="120" maxlength="0" minlength="0"/>
        <Obstacle startposx="180" startposy="120" endposx="250" endposy="150" maxlength="0" minlength="0"/>
        <Obstacle startposx="250" startposy="150" endposx="320" endposy="120" maxlength="0" minlength="0"/>
        <Obstacle startposx="320" startposy="120" endposx="380" endposy="170" maxlength="0" minlength="0"/>
        <Obstacle startposx="200" startposy="60" endposx="250" endposy="150" maxlength="0" minlength="0"/>
        <Obstacle startposx="250" startposy="150" endposx="300" endposy="60" maxlength="0" minlength="0"/>
        <Obstacle startposx="810" startposy="550" endposx="760" endposy="380" maxlength="0" minlength="0"/>
        <Obstacle startposx="760" startposy="380" endposx="750" endposy="150" maxlength="0" minlength="0"/>
        <Obstacle startposx="620" startposy="170" endposx="680" endposy="120" maxlength="0" minlength="0"/>
        <Obstacle startposx="680" startposy="120" endposx="750" endposy="150" maxlength="0" minlength="0"/>
        <Obstacle startposx="750" startposy="150" endposx="820" endposy="120" maxlength="0" minlength="0"/>
        <Obstacle startposx="820" startposy="120" endposx="880" endposy="170" maxlength="0" minlength="0"/>
        <Obstacle startposx="700" startposy="60" endposx="750" endposy="150" maxlength="0" minlength="0"/>
        <Obstacle startposx="750" startposy="150" endposx="800" endposy="60" maxlength="0" minlength="0"/>
        <Obstacle startposx="50" startposy="550" endposx="310" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="690" startposy="550" endposx="950" endposy="550" maxlength="0" minlength="0"/>
    </ObstacleCollection>
</Stage>
