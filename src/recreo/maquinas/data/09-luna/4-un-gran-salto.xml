<?xml version="1.0" ?>
<Stage setting="moon" gravity="1.6" maxtime="0" a="119340" b="60" c="5315" d="6" width="1500" height="700" format="2" id="c216c09f-7d23-5b74-8231-49014daa7c5e" name="Un gran salto" hint="Un buen golpe lanza la pelota por el suelo. ¿Cómo conviertes esa carrera en un salto?" hint2="Un cohete puede mover el martillo. Una rampa desvía la pelota hacia arriba, y con poca gravedad el vuelo es alto y largo." hint3="Traza el cohete de la punta de la barra suelta a la masa. Sube una plataforma hacia el aro y apuntálala con una barra." idea="Lanzada con la misma velocidad, una pelota llega seis veces más alto y más lejos en la Luna que en la Tierra.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="240" minlength="40" number="3" price="15"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="200" minlength="40" number="2" price="30"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="0.7" strength="600" number="1" price="60"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="215" posy="585" radiusposx="230" radiusposy="585" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="1290" posy="600" radiusposx="1355" radiusposy="600" radius="65" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="100" posy="380" radiusposx="110" radiusposy="380" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="150" posy="380" radiusposx="160" radiusposy="380" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="490" posy="580" radiusposx="500" radiusposy="580" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="620" posy="620" radiusposx="630" radiusposy="620" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="330"/>
            <Vertex posx="60" posy="345"/>
            <Vertex posx="170" posy="360"/>
            <Vertex posx="175" posy="382"/>
            <Vertex posx="60" posy="385"/>
            <Vertex posx="30" posy="420"/>
            <Vertex posx="25" posy="560"/>
            <Vertex posx="45" posy="604"/>
            <Vertex posx="190" posy="604"/>
            <Vertex posx="200" posy="600"/>
            <Vertex posx="390" posy="600"/>
            <Vertex posx="425" posy="597"/>
            <Vertex posx="457" posy="590"/>
            <Vertex posx="488" posy="576"/>
            <Vertex posx="495" posy="586"/>
            <Vertex posx="505" posy="625"/>
            <Vertex posx="620" posy="622"/>
            <Vertex posx="660" posy="650"/>
            <Vertex posx="700" posy="700"/>
            <Vertex posx="0" posy="700"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="235" posy="560"/>
            <Vertex posx="330" posy="560"/>
            <Vertex posx="345" posy="520"/>
            <Vertex posx="320" posy="470"/>
            <Vertex posx="275" posy="455"/>
            <Vertex posx="240" posy="490"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="830" posy="700"/>
            <Vertex posx="850" posy="620"/>
            <Vertex posx="850" posy="520"/>
            <Vertex posx="835" posy="450"/>
            <Vertex posx="805" posy="400"/>
            <Vertex posx="815" posy="388"/>
            <Vertex posx="875" posy="400"/>
            <Vertex posx="915" posy="480"/>
            <Vertex posx="950" posy="520"/>
            <Vertex posx="1000" posy="560"/>
            <Vertex posx="1120" posy="610"/>
            <Vertex posx="1230" posy="655"/>
            <Vertex posx="1290" posy="665"/>
            <Vertex posx="1350" posy="650"/>
            <Vertex posx="1410" posy="590"/>
            <Vertex posx="1440" posy="480"/>
            <Vertex posx="1430" posy="370"/>
            <Vertex posx="1460" posy="270"/>
            <Vertex posx="1500" posy="250"/>
            <Vertex posx="1500" posy="700"/>
        </Terrain>
    </TerrainCollection>
    <ZoneCollection>
        <Zone building="allowed">
            <Vertex posx="80" posy="560"/>
            <Vertex posx="170" posy="560"/>
            <Vertex posx="170" posy="600"/>
            <Vertex posx="80" posy="600"/>
        </Zone>
        <Zone building="allowed">
            <Vertex posx="470" posy="380"/>
            <Vertex posx="700" posy="380"/>
            <Vertex posx="700" posy="650"/>
            <Vertex posx="470" posy="650"/>
        </Zone>
    </ZoneCollection>
    <CheckpointCollection>
        <Checkpoint posx="860" posy="280" radiusposx="945" radiusposy="280" radius="85" maxradius="0" minradius="0"/>
    </CheckpointCollection>
    <GivenPieceCollection>
        <GivenPiece kind="bar" turn="clockwise" startposx="100" startposy="380" endposx="100" endposy="580"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="150" startposy="380" endposx="150" endposy="580"/>
        <GivenPiece kind="mass" turn="clockwise" startposx="150" startposy="580" endposx="167" endposy="580"/>
    </GivenPieceCollection>
</Stage>
