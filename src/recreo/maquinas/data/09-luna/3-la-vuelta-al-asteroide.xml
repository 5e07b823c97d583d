<?xml version="1.0" ?>
<Stage setting="space" gravity="0" maxtime="0" a="115560" b="60" c="6010" d="7" width="1000" height="700" format="2" id="01f4eda3-1e82-5eaa-ac56-1f18c8a03824" name="La vuelta al asteroide" hint="Muy lejos de la Luna casi no hay gravedad, y la cápsula sigue recto. ¿Qué podría hacerla girar?" hint2="Para moverse en círculo hace falta una fuerza que tire todo el tiempo hacia el centro." hint3="Pon un cohete en la cola, hacia la derecha, y ata la esquina de arriba de la cápsula al centro del asteroide." idea="Sin fuerzas, todo sigue recto. La cuerda curva el camino, como la gravedad de la Tierra curva el de la Luna.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="560" minlength="40" number="2" price="20"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="0" minlength="0" number="0" price="0"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="1.2" strength="100" number="2" price="50"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="507" posy="600" radiusposx="522" radiusposy="600" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="255" posy="365" radiusposx="310" radiusposy="365" radius="55" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="510" posy="350" radiusposx="520" radiusposy="350" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="860" posy="160" radiusposx="870" radiusposy="160" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection>
        <Obstacle startposx="150" startposy="330" endposx="160" endposy="470" maxlength="0" minlength="0"/>
        <Obstacle startposx="160" startposy="470" endposx="320" endposy="470" maxlength="0" minlength="0"/>
        <Obstacle startposx="320" startposy="470" endposx="350" endposy="410" maxlength="0" minlength="0"/>
        <Obstacle startposx="50" startposy="400" endposx="155" endposy="400" maxlength="0" minlength="0"/>
        <Obstacle startposx="50" startposy="340" endposx="50" endposy="460" maxlength="0" minlength="0"/>
    </ObstacleCollection>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="615" posy="350"/>
            <Vertex posx="613" posy="393"/>
            <Vertex posx="581" posy="421"/>
            <Vertex posx="542" posy="428"/>
            <Vertex posx="510" posy="452"/>
            <Vertex posx="468" posy="452"/>
            <Vertex posx="436" posy="424"/>
            <Vertex posx="410" posy="391"/>
            <Vertex posx="414" posy="350"/>
            <Vertex posx="436" posy="319"/>
            <Vertex posx="439" posy="279"/>
            <Vertex posx="467" posy="247"/>
            <Vertex posx="510" posy="244"/>
            <Vertex posx="548" posy="259"/>
            <Vertex posx="571" posy="289"/>
            <Vertex posx="606" posy="310"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="938" posy="130"/>
            <Vertex posx="921" posy="156"/>
            <Vertex posx="899" posy="181"/>
            <Vertex posx="868" posy="168"/>
            <Vertex posx="858" posy="142"/>
            <Vertex posx="843" posy="113"/>
            <Vertex posx="867" posy="90"/>
            <Vertex posx="897" posy="93"/>
            <Vertex posx="928" posy="98"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="136" posy="110"/>
            <Vertex posx="126" posy="143"/>
            <Vertex posx="93" posy="139"/>
            <Vertex posx="64" posy="127"/>
            <Vertex posx="60" posy="91"/>
            <Vertex posx="93" posy="79"/>
            <Vertex posx="124" posy="80"/>
        </Terrain>
    </TerrainCollection>
    <CheckpointCollection>
        <Checkpoint posx="760" posy="350" radiusposx="815" radiusposy="350" radius="55" maxradius="0" minradius="0"/>
        <Checkpoint posx="510" posy="100" radiusposx="565" radiusposy="100" radius="55" maxradius="0" minradius="0"/>
    </CheckpointCollection>
    <GivenPieceCollection>
        <GivenPiece kind="platform" turn="clockwise" startposx="460" startposy="600" endposx="530" endposy="560"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="530" startposy="560" endposx="530" endposy="640"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="530" startposy="640" endposx="460" endposy="600"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="410" startposy="600" endposx="530" endposy="560"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="410" startposy="600" endposx="530" endposy="640"/>
    </GivenPieceCollection>
</Stage>
