<?xml version="1.0" ?>
<Stage setting="jungle" gravity="9.8" maxtime="0" a="121500" b="60" c="5421" d="6" width="1000" height="700" format="2" id="80f95d7c-0273-53fc-a757-da67480762f4" name="La rampa colgante" hint="La pelota debe ir y volver. ¿Cómo sostienes una rampa donde no hay suelo?" hint2="Cada punta que pueda caerse necesita una cuerda que tire desde arriba. La pelota atraviesa las cuerdas." hint3="Cuelga una rampa hacia el primer aro. Más abajo, cuelga otra de sus dos puntas, inclinada hacia el segundo." idea="Las cuerdas sostienen tirando: la tensión lleva el peso de cada rampa hasta las ramas de arriba.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="420" minlength="40" number="6" price="15"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="270" minlength="40" number="3" price="40"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="880" posy="200" radiusposx="895" radiusposy="200" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="825" posy="595" radiusposx="875" radiusposy="595" radius="50" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="800" posy="250" radiusposx="810" radiusposy="250" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="620" posy="100" radiusposx="630" radiusposy="100" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="460" posy="130" radiusposx="470" radiusposy="130" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="1000" posy="0"/>
            <Vertex posx="330" posy="0"/>
            <Vertex posx="270" posy="50"/>
            <Vertex posx="300" posy="95"/>
            <Vertex posx="400" posy="75"/>
            <Vertex posx="455" posy="135"/>
            <Vertex posx="475" posy="125"/>
            <Vertex posx="470" posy="80"/>
            <Vertex posx="560" posy="85"/>
            <Vertex posx="620" posy="105"/>
            <Vertex posx="700" posy="80"/>
            <Vertex posx="820" posy="75"/>
            <Vertex posx="900" posy="110"/>
            <Vertex posx="925" posy="160"/>
            <Vertex posx="925" posy="206"/>
            <Vertex posx="805" posy="241"/>
            <Vertex posx="798" posy="256"/>
            <Vertex posx="830" posy="272"/>
            <Vertex posx="900" posy="290"/>
            <Vertex posx="925" posy="350"/>
            <Vertex posx="880" posy="420"/>
            <Vertex posx="820" posy="445"/>
            <Vertex posx="890" posy="470"/>
            <Vertex posx="925" posy="540"/>
            <Vertex posx="905" posy="620"/>
            <Vertex posx="1000" posy="620"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="1000" posy="620"/>
            <Vertex posx="905" posy="620"/>
            <Vertex posx="860" posy="645"/>
            <Vertex posx="790" posy="645"/>
            <Vertex posx="745" posy="620"/>
            <Vertex posx="715" posy="590"/>
            <Vertex posx="700" posy="610"/>
            <Vertex posx="705" posy="660"/>
            <Vertex posx="660" posy="700"/>
            <Vertex posx="1000" posy="700"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="0" posy="470"/>
            <Vertex posx="70" posy="440"/>
            <Vertex posx="130" posy="450"/>
            <Vertex posx="170" posy="360"/>
            <Vertex posx="215" posy="335"/>
            <Vertex posx="240" posy="250"/>
            <Vertex posx="310" posy="215"/>
            <Vertex posx="375" posy="225"/>
            <Vertex posx="400" posy="270"/>
            <Vertex posx="395" posy="370"/>
            <Vertex posx="350" posy="420"/>
            <Vertex posx="300" posy="470"/>
            <Vertex posx="290" posy="560"/>
            <Vertex posx="330" posy="650"/>
            <Vertex posx="400" posy="700"/>
            <Vertex posx="0" posy="700"/>
        </Terrain>
    </TerrainCollection>
    <CheckpointCollection>
        <Checkpoint posx="570" posy="300" radiusposx="605" radiusposy="300" radius="35" maxradius="0" minradius="0"/>
        <Checkpoint posx="650" posy="465" radiusposx="700" radiusposy="465" radius="50" maxradius="0" minradius="0"/>
    </CheckpointCollection>
</Stage>
