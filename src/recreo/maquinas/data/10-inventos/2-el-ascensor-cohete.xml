<?xml version="1.0" ?>
<Stage setting="factory" gravity="9.8" maxtime="0" a="123120" b="60" c="8189" d="9" width="700" height="1000" hold="1.5" format="2" id="5b924c42-4180-5fc2-930e-accecd109df2" name="El ascensor cohete" hint="¿Alcanza un solo cohete para levantar el ascensor? ¿Y quién atrapa la pelota después?" hint2="Para subir, el empuje debe superar al peso. Para atrapar, sirve algo blando y hondo." hint3="Pon un cohete hacia arriba en cada esquina de abajo del ascensor. Cuelga dos lonas en V bajo la salida." idea="Los empujes en un mismo sentido se suman: dos cohetes levantan lo que uno solo no puede.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="250" minlength="40" number="0" price="10"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="250" minlength="40" number="0" price="10"/>
    <CanvasTapeProperties maxlength="190" minlength="40" number="3" price="20"/>
    <RocketProperties decaytime="14" strength="140" number="3" price="50"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="215" posy="815" radiusposx="230" radiusposy="815" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="470" posy="530" radiusposx="525" radiusposy="530" radius="55" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="350" posy="450" radiusposx="360" radiusposy="450" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="590" posy="450" radiusposx="600" radiusposy="450" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ice">
            <Vertex posx="100" posy="90"/>
            <Vertex posx="118" posy="90"/>
            <Vertex posx="118" posy="500"/>
            <Vertex posx="118" posy="930"/>
            <Vertex posx="100" posy="930"/>
            <Vertex posx="100" posy="500"/>
        </Terrain>
        <Terrain material="ice">
            <Vertex posx="242" posy="95"/>
            <Vertex posx="290" posy="95"/>
            <Vertex posx="290" posy="130"/>
            <Vertex posx="275" posy="160"/>
            <Vertex posx="242" posy="120"/>
        </Terrain>
        <Terrain material="ice">
            <Vertex posx="242" posy="235"/>
            <Vertex posx="250" posy="225"/>
            <Vertex posx="260" posy="228"/>
            <Vertex posx="260" posy="600"/>
            <Vertex posx="260" posy="930"/>
            <Vertex posx="242" posy="930"/>
            <Vertex posx="242" posy="600"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="0" posy="70"/>
            <Vertex posx="30" posy="70"/>
            <Vertex posx="30" posy="20"/>
            <Vertex posx="60" posy="20"/>
            <Vertex posx="60" posy="60"/>
            <Vertex posx="170" posy="25"/>
            <Vertex posx="290" posy="65"/>
            <Vertex posx="290" posy="95"/>
            <Vertex posx="118" posy="95"/>
            <Vertex posx="118" posy="90"/>
            <Vertex posx="100" posy="90"/>
            <Vertex posx="100" posy="930"/>
            <Vertex posx="260" posy="930"/>
            <Vertex posx="260" posy="228"/>
            <Vertex posx="370" posy="250"/>
            <Vertex posx="370" posy="270"/>
            <Vertex posx="310" posy="310"/>
            <Vertex posx="300" posy="420"/>
            <Vertex posx="350" posy="440"/>
            <Vertex posx="350" posy="470"/>
            <Vertex posx="300" posy="510"/>
            <Vertex posx="300" posy="800"/>
            <Vertex posx="340" posy="920"/>
            <Vertex posx="400" posy="950"/>
            <Vertex posx="540" posy="950"/>
            <Vertex posx="610" posy="910"/>
            <Vertex posx="640" posy="800"/>
            <Vertex posx="640" posy="510"/>
            <Vertex posx="590" posy="470"/>
            <Vertex posx="590" posy="440"/>
            <Vertex posx="635" posy="400"/>
            <Vertex posx="635" posy="200"/>
            <Vertex posx="620" posy="180"/>
            <Vertex posx="680" posy="180"/>
            <Vertex posx="680" posy="210"/>
            <Vertex posx="700" posy="210"/>
            <Vertex posx="700" posy="1000"/>
            <Vertex posx="0" posy="1000"/>
        </Terrain>
    </TerrainCollection>
    <ZoneCollection>
        <Zone building="allowed">
            <Vertex posx="119" posy="810"/>
            <Vertex posx="241" posy="810"/>
            <Vertex posx="241" posy="930"/>
            <Vertex posx="119" posy="930"/>
        </Zone>
        <Zone building="allowed">
            <Vertex posx="320" posy="380"/>
            <Vertex posx="620" posy="380"/>
            <Vertex posx="620" posy="680"/>
            <Vertex posx="320" posy="680"/>
        </Zone>
    </ZoneCollection>
    <CheckpointCollection>
        <Checkpoint posx="310" posy="215" radiusposx="345" radiusposy="215" radius="35" maxradius="0" minradius="0"/>
    </CheckpointCollection>
    <GivenPieceCollection>
        <GivenPiece kind="platform" turn="clockwise" startposx="130" startposy="820" endposx="230" endposy="840"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="130" startposy="730" endposx="230" endposy="730"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="130" startposy="820" endposx="130" endposy="730"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="230" startposy="840" endposx="230" endposy="730"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="130" startposy="820" endposx="230" endposy="730"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="230" startposy="840" endposx="130" endposy="730"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="130" startposy="820" endposx="130" endposy="870"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="230" startposy="840" endposx="230" endposy="890"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="130" startposy="870" endposx="230" endposy="890"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="130" startposy="820" endposx="230" endposy="890"/>
    </GivenPieceCollection>
</Stage>
