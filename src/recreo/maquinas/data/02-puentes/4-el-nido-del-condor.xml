<?xml version="1.0" ?>
<Stage setting="mountains" gravity="9.8" maxtime="0" a="112320" b="60" c="5197" d="6" width="760" height="950" hold="4" format="2" id="ea21c17c-d69e-5d45-be0e-4eb6a82b117a" name="El nido del cóndor" hint="La torre está torcida. Pruébala sin nada: ¿hacia qué lado se dobla cada piso?" hint2="Una cuerda es barata, pero solo tira. En cada piso, una diagonal se estira y la otra se encoge." hint3="En cada uno de los cuatro pisos, ata una cuerda por la diagonal más larga." idea="Donde una pieza solo tiene que tirar, basta una cuerda. Donde tiene que empujar, hace falta una barra.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="240" minlength="40" number="4" price="20"/>
    <RopeProperties maxlength="240" minlength="40" number="5" price="10"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="0" minlength="0" number="0" price="0"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="70" posy="150" radiusposx="85" radiusposy="150" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="372" posy="350" radiusposx="417" radiusposy="350" radius="45" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="450" posy="840" radiusposx="460" radiusposy="840" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="580" posy="840" radiusposx="590" radiusposy="840" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="70"/>
            <Vertex posx="25" posy="95"/>
            <Vertex posx="45" posy="160"/>
            <Vertex posx="150" posy="200"/>
            <Vertex posx="250" posy="215"/>
            <Vertex posx="235" posy="250"/>
            <Vertex posx="160" posy="300"/>
            <Vertex posx="125" posy="400"/>
            <Vertex posx="155" posy="470"/>
            <Vertex posx="110" posy="590"/>
            <Vertex posx="140" posy="700"/>
            <Vertex posx="115" posy="800"/>
            <Vertex posx="170" posy="950"/>
            <Vertex posx="0" posy="950"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="340" posy="950"/>
            <Vertex posx="385" posy="900"/>
            <Vertex posx="415" posy="850"/>
            <Vertex posx="450" posy="842"/>
            <Vertex posx="580" posy="842"/>
            <Vertex posx="625" posy="852"/>
            <Vertex posx="670" posy="805"/>
            <Vertex posx="700" posy="730"/>
            <Vertex posx="730" posy="770"/>
            <Vertex posx="760" posy="740"/>
            <Vertex posx="760" posy="950"/>
        </Terrain>
    </TerrainCollection>
    <GivenPieceCollection>
        <GivenPiece kind="bar" turn="clockwise" startposx="450" startposy="840" endposx="390" endposy="710"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="390" startposy="710" endposx="450" endposy="580"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="450" startposy="580" endposx="510" endposy="450"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="510" startposy="450" endposx="450" endposy="320"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="580" startposy="840" endposx="520" endposy="710"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="520" startposy="710" endposx="580" endposy="580"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="580" startposy="580" endposx="640" endposy="450"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="640" startposy="450" endposx="580" endposy="320"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="390" startposy="710" endposx="520" endposy="710"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="450" startposy="580" endposx="580" endposy="580"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="510" startposy="450" endposx="640" endposy="450"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="450" startposy="320" endposx="580" endposy="320"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="450" startposy="320" endposx="450" endposy="200"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="580" startposy="320" endposx="450" endposy="200"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="300" startposy="320" endposx="450" endposy="320"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="300" startposy="320" endposx="370" endposy="390"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="370" startposy="390" endposx="450" endposy="320"/>
        <GivenPiece kind="rope" turn="clockwise" startposx="300" startposy="320" endposx="450" endposy="200"/>
    </GivenPieceCollection>
</Stage>
