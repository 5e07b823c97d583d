<?xml version="1.0" ?>
<Stage setting="snow" gravity="9.8" maxtime="0" a="114480" b="60" c="5099" d="6" width="1400" height="600" format="2" id="1353eea1-647c-5a7a-ad7f-537a90ea4aea" name="Carpas sobre hielo" hint="¿Por qué se abren las patas de la carpa cuando se apoyan en el hielo?" hint2="Sin fricción, nada sujeta una pata inclinada. Una cuerda puede hacer ese trabajo." hint3="Ata las dos patas de la carpa grande. Completa la pequeña con una plataforma hasta el hielo y ata sus patas." idea="Una pata inclinada empuja hacia afuera. Si la fricción no la detiene, puede hacerlo la tensión de una cuerda.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="450" minlength="40" number="3" price="10"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="170" minlength="110" number="2" price="40"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="50" posy="150" radiusposx="65" radiusposy="150" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="1215" posy="432" radiusposx="1260" radiusposy="432" radius="45" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="140" posy="470" radiusposx="150" radiusposy="470" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="720" posy="480" radiusposx="730" radiusposy="480" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="158"/>
            <Vertex posx="195" posy="192"/>
            <Vertex posx="200" posy="208"/>
            <Vertex posx="150" posy="250"/>
            <Vertex posx="115" posy="330"/>
            <Vertex posx="125" posy="410"/>
            <Vertex posx="140" posy="476"/>
            <Vertex posx="140" posy="530"/>
            <Vertex posx="500" posy="560"/>
            <Vertex posx="900" posy="555"/>
            <Vertex posx="1025" posy="535"/>
            <Vertex posx="1010" posy="600"/>
            <Vertex posx="0" posy="600"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="1105" posy="600"/>
            <Vertex posx="1112" posy="540"/>
            <Vertex posx="1094" posy="490"/>
            <Vertex posx="1088" posy="468"/>
            <Vertex posx="1110" posy="468"/>
            <Vertex posx="1150" posy="474"/>
            <Vertex posx="1300" posy="474"/>
            <Vertex posx="1330" posy="440"/>
            <Vertex posx="1400" posy="425"/>
            <Vertex posx="1400" posy="600"/>
        </Terrain>
        <Terrain material="ice">
            <Vertex posx="140" posy="476"/>
            <Vertex posx="712" posy="476"/>
            <Vertex posx="716" posy="486"/>
            <Vertex posx="1045" posy="486"/>
            <Vertex posx="1040" posy="515"/>
            <Vertex posx="1025" posy="540"/>
            <Vertex posx="900" posy="560"/>
            <Vertex posx="500" posy="565"/>
            <Vertex posx="140" posy="535"/>
        </Terrain>
        <Terrain material="ice">
            <Vertex posx="1305" posy="474"/>
            <Vertex posx="1302" posy="449"/>
            <Vertex posx="1293" posy="425"/>
            <Vertex posx="1278" posy="404"/>
            <Vertex posx="1259" posy="387"/>
            <Vertex posx="1236" posy="375"/>
            <Vertex posx="1211" posy="370"/>
            <Vertex posx="1185" posy="370"/>
            <Vertex posx="1160" posy="377"/>
            <Vertex posx="1168" posy="395"/>
            <Vertex posx="1188" posy="390"/>
            <Vertex posx="1209" posy="389"/>
            <Vertex posx="1229" posy="394"/>
            <Vertex posx="1247" posy="403"/>
            <Vertex posx="1263" posy="417"/>
            <Vertex posx="1275" posy="434"/>
            <Vertex posx="1282" posy="453"/>
            <Vertex posx="1285" posy="474"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="1363" posy="440"/>
            <Vertex posx="1363" posy="416"/>
            <Vertex posx="1399" posy="416"/>
            <Vertex posx="1373" posy="382"/>
            <Vertex posx="1391" posy="382"/>
            <Vertex posx="1366" posy="350"/>
            <Vertex posx="1381" posy="350"/>
            <Vertex posx="1355" posy="316"/>
            <Vertex posx="1329" posy="350"/>
            <Vertex posx="1344" posy="350"/>
            <Vertex posx="1319" posy="382"/>
            <Vertex posx="1337" posy="382"/>
            <Vertex posx="1311" posy="416"/>
            <Vertex posx="1347" posy="416"/>
            <Vertex posx="1347" posy="440"/>
        </Terrain>
    </TerrainCollection>
    <ZoneCollection>
        <Zone building="allowed">
            <Vertex posx="110" posy="200"/>
            <Vertex posx="600" posy="200"/>
            <Vertex posx="600" posy="500"/>
            <Vertex posx="110" posy="500"/>
        </Zone>
        <Zone building="allowed">
            <Vertex posx="690" posy="280"/>
            <Vertex posx="1060" posy="280"/>
            <Vertex posx="1060" posy="500"/>
            <Vertex posx="690" posy="500"/>
        </Zone>
    </ZoneCollection>
    <CheckpointCollection>
        <Checkpoint posx="940" posy="360" radiusposx="975" radiusposy="360" radius="35" maxradius="0" minradius="0"/>
    </CheckpointCollection>
    <GivenPieceCollection>
        <GivenPiece kind="platform" turn="clockwise" startposx="140" startposy="470" endposx="230" endposy="230"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="230" startposy="230" endposx="560" endposy="470"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="720" startposy="480" endposx="900" endposy="410"/>
    </GivenPieceCollection>
</Stage>
