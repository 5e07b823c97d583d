<?xml version="1.0" ?>
<Stage gravity="9.8" maxtime="0" a="150000" b="120" c="4500" d="5" width="1000" height="600" format="1" id="c1584aa8-bdd2-5526-aca1-8d1944e2e66b" name="Clavos en el aire" hint="Elige Punto fijo y haz clic para poner dos. Únelos con una plataforma. ¿No quedó bien? Arrastra una unión con la herramienta Mover." background="fondo.png">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="460" minlength="40" number="3" price="30"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="15" minradius="5" number="4" price="40"/>
    <Ball posx="170" posy="120" radiusposx="185" radiusposy="120" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="800" posy="490" radiusposx="845" radiusposy="490" radius="45" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection/>
    <ObstacleCollection>
        <Obstacle startposx="50" startposy="420" endposx="50" endposy="130" maxlength="0" minlength="0"/>
        <Obstacle startposx="50" startposy="130" endposx="110" endposy="50" maxlength="0" minlength="0"/>
        <Obstacle startposx="110" startposy="50" endposx="270" endposy="50" maxlength="0" minlength="0"/>
        <Obstacle startposx="270" startposy="50" endposx="340" endposy="130" maxlength="0" minlength="0"/>
        <Obstacle startposx="340" startposy="130" endposx="410" endposy="50" maxlength="0" minlength="0"/>
        <Obstacle startposx="410" startposy="50" endposx="540" endposy="50" maxlength="0" minlength="0"/>
        <Obstacle startposx="540" startposy="50" endposx="610" endposy="190" maxlength="0" minlength="0"/>
        <Obstacle startposx="610" startposy="190" endposx="680" endposy="50" maxlength="0" minlength="0"/>
        <Obstacle startposx="680" startposy="50" endposx="880" endposy="50" maxlength="0" minlength="0"/>
        <Obstacle startposx="880" startposy="50" endposx="950" endposy="150" maxlength="0" minlength="0"/>
        <Obstacle startposx="950" startposy="150" endposx="950" endposy="430" maxlength="0" minlength="0"/>
        <Obstacle startposx="950" startposy="430" endposx="880" endposy="545" maxlength="0" minlength="0"/>
        <Obstacle startposx="880" startposy="545" endposx="730" endposy="545" maxlength="0" minlength="0"/>
        <Obstacle startposx="730" startposy="545" endposx="680" endposy="470" maxlength="0" minlength="0"/>
        <Obstacle startposx="680" startposy="470" endposx="620" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="330" startposy="550" endposx="390" endposy="440" maxlength="0" minlength="0"/>
        <Obstacle startposx="390" startposy="440" endposx="450" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="450" startposy="550" endposx="330" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="470" startposy="550" endposx="510" endposy="490" maxlength="0" minlength="0"/>
        <Obstacle startposx="510" startposy="490" endposx="550" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="550" startposy="550" endposx="470" endposy="550" maxlength="0" minlength="0"/>
    </ObstacleCollection>
</Stage>
