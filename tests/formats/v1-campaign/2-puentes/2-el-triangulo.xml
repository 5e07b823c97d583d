<?xml version="1.0" ?>
<Stage gravity="9.8" maxtime="0" a="180000" b="120" c="5000" d="5" width="1000" height="600" format="1" id="fbf627f9-8ad1-59de-bc11-8925b2dfb131" name="El triángulo" hint="Aquí no hay dónde apoyar un puntal. Un triángulo no se deforma: levanta uno con barras y cuelga de su punta el centro del puente." background="fondo.png">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="260" minlength="40" number="6" price="25" breakforce="800"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="200" minlength="40" number="2" price="40" breakforce="300"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="770" posy="267" radiusposx="785" radiusposy="267" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="110" posy="400" radiusposx="155" radiusposy="400" radius="45" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="690" posy="300" radiusposx="700" radiusposy="300" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="310" posy="340" radiusposx="320" radiusposy="340" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection>
        <Obstacle startposx="950" startposy="550" endposx="950" endposy="200" maxlength="0" minlength="0"/>
        <Obstacle startposx="950" startposy="200" endposx="900" endposy="130" maxlength="0" minlength="0"/>
        <Obstacle startposx="900" startposy="130" endposx="840" endposy="288" maxlength="0" minlength="0"/>
        <Obstacle startposx="840" startposy="288" endposx="700" endposy="308" maxlength="0" minlength="0"/>
        <Obstacle startposx="700" startposy="308" endposx="800" endposy="420" maxlength="0" minlength="0"/>
        <Obstacle startposx="800" startposy="420" endposx="830" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="830" startposy="550" endposx="950" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="50" startposy="260" endposx="60" endposy="455" maxlength="0" minlength="0"/>
        <Obstacle startposx="60" startposy="455" endposx="160" endposy="455" maxlength="0" minlength="0"/>
        <Obstacle startposx="160" startposy="455" endposx="200" endposy="375" maxlength="0" minlength="0"/>
        <Obstacle startposx="200" startposy="375" endposx="300" endposy="355" maxlength="0" minlength="0"/>
        <Obstacle startposx="300" startposy="355" endposx="230" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="230" startposy="550" endposx="50" endposy="550" maxlength="0" minlength="0"/>
    </ObstacleCollection>
</Stage>
