<?xml version="1.0" ?>
<Stage gravity="9.8" maxtime="0" a="60000" b="60" c="5000" d="5" width="1000" height="600" format="2" id="5b0f6f0e-7c55-4f0b-9a53-2f4f1f6f8d21" name="El lago helado" hint="¿Qué le falta al puente?" hint2="La plataforma dada no llega sola al otro lado." hint3="Une su punta con el punto fijo de la derecha." idea="Sobre el hielo casi no hay fricción, y la pelota no pierde rapidez.">
    <MassProperties mass="10" maxradius="40" minradius="10" number="2" price="30"/>
    <MetalBarProperties maxlength="200" minlength="20" number="12" price="20"/>
    <RopeProperties maxlength="400" minlength="20" number="6" price="10"/>
    <WheelProperties torque="20" decaytime="5" maxradius="60" minradius="15" number="2" price="100"/>
    <MetalPlatformProperties maxlength="250" minlength="20" number="6" price="50"/>
    <CanvasTapeProperties maxlength="300" minlength="40" number="2" price="40"/>
    <RocketProperties decaytime="3" strength="200" number="1" price="150"/>
    <FixedPointProperties maxradius="15" minradius="8" number="0" price="120"/>
    <Ball posx="60" posy="120" radiusposx="75" radiusposy="120" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="900" posy="500" radiusposx="940" radiusposy="500" radius="40" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="260" posy="230" radiusposx="270" radiusposy="230" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="560" posy="330" radiusposx="570" radiusposy="330" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="400" posy="100" radiusposx="410" radiusposy="100" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection>
        <Obstacle startposx="980" startposy="380" endposx="980" endposy="540" maxlength="0" minlength="0"/>
    </ObstacleCollection>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="130"/>
            <Vertex posx="120" posy="170"/>
            <Vertex posx="260" posy="225"/>
            <Vertex posx="240" posy="400"/>
            <Vertex posx="280" posy="600"/>
            <Vertex posx="0" posy="600"/>
        </Terrain>
        <Terrain material="ice">
            <Vertex posx="560" posy="330"/>
            <Vertex posx="700" posy="385"/>
            <Vertex posx="780" posy="400"/>
            <Vertex posx="800" posy="600"/>
            <Vertex posx="520" posy="600"/>
        </Terrain>
        <Terrain material="rubber">
            <Vertex posx="800" posy="550"/>
            <Vertex posx="1000" posy="550"/>
            <Vertex posx="1000" posy="600"/>
            <Vertex posx="800" posy="600"/>
        </Terrain>
    </TerrainCollection>
    <ZoneCollection>
        <Zone building="allowed">
            <Vertex posx="240" posy="60"/>
            <Vertex posx="600" posy="60"/>
            <Vertex posx="600" posy="420"/>
            <Vertex posx="240" posy="420"/>
        </Zone>
        <Zone building="forbidden">
            <Vertex posx="290" posy="320"/>
            <Vertex posx="500" posy="320"/>
            <Vertex posx="500" posy="420"/>
            <Vertex posx="290" posy="420"/>
        </Zone>
    </ZoneCollection>
    <CheckpointCollection>
        <Checkpoint posx="660" posy="345" radiusposx="690" radiusposy="345" radius="30" maxradius="0" minradius="0"/>
    </CheckpointCollection>
    <GivenPieceCollection>
        <GivenPiece kind="platform" turn="clockwise" startposx="260" startposy="230" endposx="410" endposy="280"/>
        <GivenPiece kind="rope" turn="clockwise" startposx="410" startposy="280" endposx="400" endposy="100"/>
    </GivenPieceCollection>
</Stage>
