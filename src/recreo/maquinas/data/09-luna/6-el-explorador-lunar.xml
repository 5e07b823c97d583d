<?xml version="1.0" ?>
<Stage setting="moon" gravity="1.6" maxtime="0" a="125280" b="60" c="6633" d="7" width="1600" height="650" format="2" id="1340b0c9-ec5a-5c91-af72-44ca84b744b6" name="El explorador lunar" hint="La cabina debe viajar en alto, por los aros. ¿Cómo evitas que se vuelque al arrancar?" hint2="Con poco peso es fácil volcarse. Separa bien las ruedas y sujeta cada una con un triángulo." hint3="Pon dos ruedas en el suelo, bien separadas. Une el centro de cada una a dos esquinas de la cabina con barras." idea="Con poca gravedad, un vehículo se vuelca más fácil al acelerar. Una base ancha lo mantiene en pie.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="260" minlength="40" number="7" price="15"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="10" decaytime="10" maxradius="40" minradius="25" number="3" price="50"/>
    <MetalPlatformProperties maxlength="0" minlength="0" number="0" price="0"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="200" posy="373" radiusposx="215" radiusposy="373" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="1440" posy="350" radiusposx="1495" radiusposy="350" radius="55" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection/>
    <ObstacleCollection>
        <Obstacle startposx="1320" startposy="250" endposx="1420" endposy="200" maxlength="0" minlength="0"/>
        <Obstacle startposx="1420" startposy="200" endposx="1520" endposy="220" maxlength="0" minlength="0"/>
        <Obstacle startposx="1520" startposy="220" endposx="1580" endposy="320" maxlength="0" minlength="0"/>
        <Obstacle startposx="1580" startposy="320" endposx="1580" endposy="510" maxlength="0" minlength="0"/>
    </ObstacleCollection>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="190"/>
            <Vertex posx="70" posy="175"/>
            <Vertex posx="150" posy="205"/>
            <Vertex posx="185" posy="240"/>
            <Vertex posx="110" posy="245"/>
            <Vertex posx="45" posy="285"/>
            <Vertex posx="20" posy="380"/>
            <Vertex posx="32" posy="450"/>
            <Vertex posx="22" posy="500"/>
            <Vertex posx="40" posy="553"/>
            <Vertex posx="400" posy="553"/>
            <Vertex posx="500" posy="540"/>
            <Vertex posx="600" posy="515"/>
            <Vertex posx="690" posy="500"/>
            <Vertex posx="780" posy="505"/>
            <Vertex posx="880" posy="535"/>
            <Vertex posx="980" posy="560"/>
            <Vertex posx="1080" posy="565"/>
            <Vertex posx="1180" posy="550"/>
            <Vertex posx="1280" posy="530"/>
            <Vertex posx="1380" posy="525"/>
            <Vertex posx="1600" posy="525"/>
            <Vertex posx="1600" posy="650"/>
            <Vertex posx="0" posy="650"/>
        </Terrain>
    </TerrainCollection>
    <ZoneCollection>
        <Zone building="allowed">
            <Vertex posx="40" posy="300"/>
            <Vertex posx="420" posy="300"/>
            <Vertex posx="420" posy="570"/>
            <Vertex posx="40" posy="570"/>
        </Zone>
    </ZoneCollection>
    <CheckpointCollection>
        <Checkpoint posx="680" posy="330" radiusposx="725" radiusposy="330" radius="45" maxradius="0" minradius="0"/>
        <Checkpoint posx="1060" posy="370" radiusposx="1110" radiusposy="370" radius="50" maxradius="0" minradius="0"/>
    </CheckpointCollection>
    <GivenPieceCollection>
        <GivenPiece kind="platform" turn="clockwise" startposx="160" startposy="350" endposx="240" endposy="350"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="160" startposy="350" endposx="200" endposy="410"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="240" startposy="350" endposx="200" endposy="410"/>
    </GivenPieceCollection>
</Stage>
