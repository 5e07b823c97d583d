<?xml version="1.0" ?>
<Stage setting="factory" gravity="9.8" maxtime="0" a="117720" b="60" c="8854" d="10" width="900" height="1000" format="2" id="87cfafeb-4dc7-57d9-a479-5dd10228566f" name="La clasificadora" hint="Prueba la máquina y mira. ¿Qué debería mover el motor? ¿Qué rampas se caen?" hint2="Una barra en el borde de la rueda convierte el giro en vaivén. Las rampas que sujetes eligen la salida." hint3="Une con una barra el borde de la rueda y la punta de la paleta. Cuelga con cuerdas las tres rampas de arriba." idea="Una manivela y una biela convierten un giro en un vaivén, como en una máquina de coser.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="220" minlength="40" number="2" price="30"/>
    <RopeProperties maxlength="220" minlength="40" number="5" price="20"/>
    <WheelProperties torque="8" decaytime="8" maxradius="60" minradius="15" number="0" price="60"/>
    <MetalPlatformProperties maxlength="250" minlength="40" number="0" price="10"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="270" posy="185" radiusposx="285" radiusposy="185" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="135" posy="760" radiusposx="185" radiusposy="760" radius="50" maxradius="0" minradius="0"/>
        <ExitArea posx="770" posy="820" radiusposx="820" radiusposy="820" radius="50" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="110" posy="140" radiusposx="120" radiusposy="140" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="240" posy="40" radiusposx="250" radiusposy="40" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="620" posy="270" radiusposx="630" radiusposy="270" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="430" posy="240" radiusposx="440" radiusposy="240" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="290" posy="390" radiusposx="300" radiusposy="390" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="330" posy="280" radiusposx="340" radiusposy="280" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="620" posy="510" radiusposx="630" radiusposy="510" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="290" posy="520" radiusposx="300" radiusposy="520" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="630" posy="800" radiusposx="640" radiusposy="800" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="620" posy="660" radiusposx="630" radiusposy="660" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection>
        <Obstacle startposx="110" startposy="140" endposx="110" endposy="200" maxlength="0" minlength="0"/>
    </ObstacleCollection>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="170" posy="0"/>
            <Vertex posx="900" posy="0"/>
            <Vertex posx="900" posy="1000"/>
            <Vertex posx="560" posy="1000"/>
            <Vertex posx="630" posy="960"/>
            <Vertex posx="630" posy="800"/>
            <Vertex posx="690" posy="815"/>
            <Vertex posx="720" posy="870"/>
            <Vertex posx="820" posy="870"/>
            <Vertex posx="850" posy="830"/>
            <Vertex posx="850" posy="750"/>
            <Vertex posx="800" posy="700"/>
            <Vertex posx="660" posy="715"/>
            <Vertex posx="630" posy="700"/>
            <Vertex posx="630" posy="220"/>
            <Vertex posx="585" posy="190"/>
            <Vertex posx="585" posy="100"/>
            <Vertex posx="540" posy="45"/>
            <Vertex posx="270" posy="30"/>
            <Vertex posx="255" posy="45"/>
            <Vertex posx="225" posy="45"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="0" posy="200"/>
            <Vertex posx="320" posy="200"/>
            <Vertex posx="440" posy="220"/>
            <Vertex posx="440" posy="240"/>
            <Vertex posx="330" posy="275"/>
            <Vertex posx="280" posy="310"/>
            <Vertex posx="280" posy="560"/>
            <Vertex posx="250" posy="590"/>
            <Vertex posx="100" posy="600"/>
            <Vertex posx="50" posy="650"/>
            <Vertex posx="50" posy="770"/>
            <Vertex posx="80" posy="810"/>
            <Vertex posx="190" posy="810"/>
            <Vertex posx="220" posy="760"/>
            <Vertex posx="390" posy="705"/>
            <Vertex posx="400" posy="725"/>
            <Vertex posx="320" posy="790"/>
            <Vertex posx="290" posy="960"/>
            <Vertex posx="360" posy="1000"/>
            <Vertex posx="0" posy="1000"/>
        </Terrain>
    </TerrainCollection>
    <CheckpointCollection>
        <Checkpoint posx="400" posy="365" radiusposx="428" radiusposy="365" radius="28" maxradius="0" minradius="0"/>
        <Checkpoint posx="490" posy="468" radiusposx="518" radiusposy="468" radius="28" maxradius="0" minradius="0"/>
    </CheckpointCollection>
    <GivenPieceCollection>
        <GivenPiece kind="wheel" turn="clockwise" startposx="110" startposy="140" endposx="75" endposy="140"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="240" startposy="40" endposx="240" endposy="190"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="620" startposy="270" endposx="460" endposy="330"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="290" startposy="390" endposx="450" endposy="450"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="620" startposy="510" endposx="440" endposy="590"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="630" startposy="800" endposx="470" endposy="750"/>
    </GivenPieceCollection>
</Stage>
