<?xml version="1.0" ?>
<Stage setting="sunset" gravity="9.8" maxtime="0" a="130680" b="60" c="4013" d="4" width="700" height="1000" hold="1.5" format="2" id="ca38aa35-38d4-576b-b041-2eefa8f8e222" name="Enciende el faro" hint="La cabina debe subir y quedarse arriba un momento. ¿Cuántos cohetes hacen falta para vencer su peso?" hint2="Para despegar, el empuje total debe superar al peso. Repártelo parejo para que la cabina suba derecha." hint3="Pon tres cohetes hacia arriba, uno en cada unión del techo. Sujeta cada punta con una barra a una unión vecina." idea="Un cohete solo despega hacia arriba si su empuje supera al peso; lo que sobra es lo que lo acelera.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="180" minlength="30" number="6" price="10"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="0" minlength="0" number="0" price="0"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="25" strength="115" number="4" price="60"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="350" posy="868" radiusposx="365" radiusposy="868" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="350" posy="235" radiusposx="405" radiusposy="235" radius="55" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection/>
    <ObstacleCollection>
        <Obstacle startposx="240" startposy="120" endposx="240" endposy="265" maxlength="0" minlength="0"/>
        <Obstacle startposx="460" startposy="120" endposx="460" endposy="265" maxlength="0" minlength="0"/>
    </ObstacleCollection>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="965"/>
            <Vertex posx="55" posy="945"/>
            <Vertex posx="85" posy="908"/>
            <Vertex posx="120" posy="900"/>
            <Vertex posx="325" posy="900"/>
            <Vertex posx="350" posy="897"/>
            <Vertex posx="375" posy="900"/>
            <Vertex posx="580" posy="900"/>
            <Vertex posx="615" posy="915"/>
            <Vertex posx="645" posy="955"/>
            <Vertex posx="700" posy="970"/>
            <Vertex posx="700" posy="1000"/>
            <Vertex posx="0" posy="1000"/>
        </Terrain>
        <Terrain material="ice">
            <Vertex posx="243" posy="270"/>
            <Vertex posx="255" posy="270"/>
            <Vertex posx="255" posy="900"/>
            <Vertex posx="243" posy="900"/>
        </Terrain>
        <Terrain material="ice">
            <Vertex posx="457" posy="270"/>
            <Vertex posx="445" posy="270"/>
            <Vertex posx="445" posy="900"/>
            <Vertex posx="457" posy="900"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="243" posy="270"/>
            <Vertex posx="175" posy="270"/>
            <Vertex posx="175" posy="292"/>
            <Vertex posx="205" posy="315"/>
            <Vertex posx="180" posy="560"/>
            <Vertex posx="150" posy="820"/>
            <Vertex posx="125" posy="830"/>
            <Vertex posx="120" posy="900"/>
            <Vertex posx="243" posy="900"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="457" posy="270"/>
            <Vertex posx="525" posy="270"/>
            <Vertex posx="525" posy="292"/>
            <Vertex posx="495" posy="315"/>
            <Vertex posx="520" posy="560"/>
            <Vertex posx="550" posy="820"/>
            <Vertex posx="575" posy="830"/>
            <Vertex posx="580" posy="900"/>
            <Vertex posx="457" posy="900"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="205" posy="110"/>
            <Vertex posx="250" posy="65"/>
            <Vertex posx="330" posy="35"/>
            <Vertex posx="350" posy="8"/>
            <Vertex posx="370" posy="35"/>
            <Vertex posx="450" posy="65"/>
            <Vertex posx="495" posy="110"/>
        </Terrain>
    </TerrainCollection>
    <ZoneCollection>
        <Zone building="allowed">
            <Vertex posx="255" posy="640"/>
            <Vertex posx="445" posy="640"/>
            <Vertex posx="445" posy="895"/>
            <Vertex posx="255" posy="895"/>
        </Zone>
    </ZoneCollection>
    <GivenPieceCollection>
        <GivenPiece kind="platform" turn="clockwise" startposx="280" startposy="780" endposx="350" endposy="780"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="350" startposy="780" endposx="420" endposy="780"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="280" startposy="780" endposx="280" endposy="870"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="420" startposy="780" endposx="420" endposy="870"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="280" startposy="870" endposx="350" endposy="890"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="350" startposy="890" endposx="420" endposy="870"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="280" startposy="870" endposx="350" endposy="780"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="420" startposy="870" endposx="350" endposy="780"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="280" startposy="870" endposx="420" endposy="870"/>
    </GivenPieceCollection>
</Stage>
