<?xml version="1.0" ?>
<Stage setting="sunset" gravity="9.8" maxtime="0" a="127440" b="60" c="2755" d="3" width="1400" height="700" format="2" id="f91bc2d1-787a-51b6-9b2b-db66107d1af0" name="Sobre la montaña" hint="Los soportes de la nave apuntan hacia arriba o de lado. ¿Cómo harías para volar en diagonal?" hint2="Los empujes se suman como flechas. Hacia arriba necesitas más, porque la gravedad tira hacia abajo." hint3="Traza dos cohetes de las esquinas del techo a las puntas de los mástiles, y uno hacia la izquierda sobre un ala." idea="Las fuerzas se suman como vectores: un empuje hacia arriba y otro de lado dan un empuje en diagonal.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="0" minlength="0" number="0" price="0"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="0.8" strength="450" number="4" price="60"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="1230" posy="574" radiusposx="1245" radiusposy="574" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="300" posy="565" radiusposx="355" radiusposy="565" radius="55" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection/>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="1400" posy="560"/>
            <Vertex posx="1360" posy="575"/>
            <Vertex posx="1340" posy="600"/>
            <Vertex posx="1090" posy="600"/>
            <Vertex posx="1030" posy="625"/>
            <Vertex posx="950" posy="610"/>
            <Vertex posx="870" posy="520"/>
            <Vertex posx="820" posy="500"/>
            <Vertex posx="760" posy="370"/>
            <Vertex posx="725" posy="345"/>
            <Vertex posx="690" posy="285"/>
            <Vertex posx="655" posy="330"/>
            <Vertex posx="610" posy="360"/>
            <Vertex posx="560" posy="450"/>
            <Vertex posx="470" posy="510"/>
            <Vertex posx="400" posy="570"/>
            <Vertex posx="330" posy="612"/>
            <Vertex posx="270" posy="615"/>
            <Vertex posx="210" posy="575"/>
            <Vertex posx="165" posy="490"/>
            <Vertex posx="150" posy="400"/>
            <Vertex posx="110" posy="330"/>
            <Vertex posx="95" posy="250"/>
            <Vertex posx="50" posy="215"/>
            <Vertex posx="0" posy="230"/>
            <Vertex posx="0" posy="700"/>
            <Vertex posx="1400" posy="700"/>
        </Terrain>
    </TerrainCollection>
    <ZoneCollection>
        <Zone building="allowed">
            <Vertex posx="1120" posy="480"/>
            <Vertex posx="1340" posy="480"/>
            <Vertex posx="1340" posy="600"/>
            <Vertex posx="1120" posy="600"/>
        </Zone>
    </ZoneCollection>
    <CheckpointCollection>
        <Checkpoint posx="690" posy="165" radiusposx="745" radiusposy="165" radius="55" maxradius="0" minradius="0"/>
    </CheckpointCollection>
    <GivenPieceCollection>
        <GivenPiece kind="platform" turn="clockwise" startposx="1209.5" startposy="553.5" endposx="1250.5" endposy="553.5"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="1250.5" startposy="553.5" endposx="1250.5" endposy="594.5"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="1250.5" startposy="594.5" endposx="1209.5" endposy="594.5"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="1209.5" startposy="594.5" endposx="1209.5" endposy="553.5"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="1209.5" startposy="553.5" endposx="1250.5" endposy="594.5"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="1209.5" startposy="553.5" endposx="1209.5" endposy="503.5"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="1250.5" startposy="553.5" endposx="1250.5" endposy="503.5"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="1209.5" startposy="503.5" endposx="1250.5" endposy="553.5"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="1250.5" startposy="503.5" endposx="1209.5" endposy="553.5"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="1190" startposy="566.5" endposx="1209.5" endposy="553.5"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="1190" startposy="566.5" endposx="1209.5" endposy="594.5"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="1140" startposy="566.5" endposx="1209.5" endposy="553.5"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="1140" startposy="566.5" endposx="1209.5" endposy="594.5"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="1190" startposy="566.5" endposx="1140" endposy="566.5"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="1270" startposy="566.5" endposx="1250.5" endposy="553.5"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="1270" startposy="566.5" endposx="1250.5" endposy="594.5"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="1320" startposy="566.5" endposx="1250.5" endposy="553.5"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="1320" startposy="566.5" endposx="1250.5" endposy="594.5"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="1270" startposy="566.5" endposx="1320" endposy="566.5"/>
    </GivenPieceCollection>
</Stage>
