<?xml version="1.0" ?>
<Stage gravity="9.8" maxtime="0" a="120000" b="120" c="4000" d="5" width="1000" height="600" format="1" id="f3afca91-d4e3-5e59-8964-42d6af23bf64" name="La primera rampa" hint="La plataforma ya está elegida: arrastra de un punto fijo rojo al otro. Luego presiona ¡Probar! o la tecla Espacio." background="fondo.png">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="380" minlength="40" number="2" price="50"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="110" posy="100" radiusposx="125" radiusposy="100" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="865" posy="485" radiusposx="910" radiusposy="485" radius="45" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="330" posy="180" radiusposx="340" radiusposy="180" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="630" posy="320" radiusposx="640" radiusposy="320" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection>
        <Obstacle startposx="60" startposy="90" endposx="60" endposy="125" maxlength="0" minlength="0"/>
        <Obstacle startposx="60" startposy="125" endposx="320" endposy="180" maxlength="0" minlength="0"/>
        <Obstacle startposx="320" startposy="180" endposx="290" endposy="545" maxlength="0" minlength="0"/>
        <Obstacle startposx="290" startposy="545" endposx="60" endposy="545" maxlength="0" minlength="0"/>
        <Obstacle startposx="60" startposy="545" endposx="60" endposy="125" maxlength="0" minlength="0"/>
        <Obstacle startposx="800" startposy="545" endposx="670" endposy="545" maxlength="0" minlength="0"/>
        <Obstacle startposx="670" startposy="545" endposx="640" endposy="340" maxlength="0" minlength="0"/>
        <Obstacle startposx="640" startposy="340" endposx="780" endposy="380" maxlength="0" minlength="0"/>
        <Obstacle startposx="780" startposy="380" endposx="800" endposy="545" maxlength="0" minlength="0"/>
        <Obstacle startposx="800" startposy="545" endposx="930" endposy="545" maxlength="0" minlength="0"/>
        <Obstacle startposx="930" startposy="545" endposx="950" endposy="300" maxlength="0" minlength="0"/>
    </ObstacleCollection>
</Stage>
