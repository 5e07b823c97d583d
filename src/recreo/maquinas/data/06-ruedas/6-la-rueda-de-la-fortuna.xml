<?xml version="1.0" ?>
<Stage setting="city" gravity="9.8" maxtime="0" a="119880" b="60" c="5243" d="6" width="1000" height="720" hold="0.5" format="2" id="734252b5-1121-5365-b659-b72533842465" name="La rueda de la fortuna" hint="Falta el motor y la cabina está suelta. ¿Cómo le pasas el giro de una rueda a toda la estructura?" hint2="El punto del borde de una rueda es una manivela: arrastra lo que le unas." hint3="Pon la rueda en el centro, une su borde a la punta de abajo con una barra y cuelga ahí la cabina con otras dos." idea="Una fuerza aplicada lejos del eje produce torque: así un motor pequeño hace girar una estructura enorme.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="240" minlength="40" number="4" price="10"/>
    <RopeProperties maxlength="240" minlength="40" number="2" price="10"/>
    <WheelProperties torque="530" decaytime="10" maxradius="60" minradius="30" number="1" price="80"/>
    <MetalPlatformProperties maxlength="250" minlength="40" number="0" price="10"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="400" posy="610" radiusposx="415" radiusposy="610" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="630" posy="275" radiusposx="685" radiusposy="275" radius="55" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="400" posy="320" radiusposx="410" radiusposy="320" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection>
        <Obstacle startposx="400" startposy="320" endposx="570" endposy="660" maxlength="0" minlength="0"/>
    </ObstacleCollection>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="620"/>
            <Vertex posx="40" posy="620"/>
            <Vertex posx="40" posy="640"/>
            <Vertex posx="80" posy="640"/>
            <Vertex posx="80" posy="665"/>
            <Vertex posx="360" posy="665"/>
            <Vertex posx="380" posy="657"/>
            <Vertex posx="420" posy="657"/>
            <Vertex posx="440" posy="665"/>
            <Vertex posx="760" posy="665"/>
            <Vertex posx="760" posy="420"/>
            <Vertex posx="700" posy="365"/>
            <Vertex posx="520" posy="340"/>
            <Vertex posx="505" posy="300"/>
            <Vertex posx="520" posy="295"/>
            <Vertex posx="535" posy="308"/>
            <Vertex posx="630" posy="322"/>
            <Vertex posx="690" posy="305"/>
            <Vertex posx="705" posy="280"/>
            <Vertex posx="705" posy="150"/>
            <Vertex posx="690" posy="150"/>
            <Vertex posx="770" posy="70"/>
            <Vertex posx="850" posy="150"/>
            <Vertex posx="835" posy="150"/>
            <Vertex posx="835" posy="380"/>
            <Vertex posx="900" posy="380"/>
            <Vertex posx="900" posy="330"/>
            <Vertex posx="930" posy="330"/>
            <Vertex posx="930" posy="420"/>
            <Vertex posx="1000" posy="420"/>
            <Vertex posx="1000" posy="720"/>
            <Vertex posx="0" posy="720"/>
        </Terrain>
    </TerrainCollection>
    <ZoneCollection>
        <Zone building="allowed">
            <Vertex posx="200" posy="230"/>
            <Vertex posx="520" posy="230"/>
            <Vertex posx="520" posy="660"/>
            <Vertex posx="200" posy="660"/>
        </Zone>
    </ZoneCollection>
    <CheckpointCollection>
        <Checkpoint posx="155" posy="395" radiusposx="205" radiusposy="395" radius="50" maxradius="0" minradius="0"/>
    </CheckpointCollection>
    <GivenPieceCollection>
        <GivenPiece kind="bar" turn="clockwise" startposx="400" startposy="320" endposx="400" endposy="540"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="400" startposy="320" endposx="560" endposy="480"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="400" startposy="320" endposx="620" endposy="320"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="400" startposy="320" endposx="560" endposy="160"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="400" startposy="320" endposx="400" endposy="100"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="400" startposy="320" endposx="240" endposy="160"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="400" startposy="320" endposx="180" endposy="320"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="400" startposy="320" endposx="240" endposy="480"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="240" startposy="480" endposx="400" endposy="540"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="400" startposy="540" endposx="560" endposy="480"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="560" startposy="480" endposx="620" endposy="320"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="620" startposy="320" endposx="560" endposy="160"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="560" startposy="160" endposx="400" endposy="100"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="400" startposy="100" endposx="240" endposy="160"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="240" startposy="160" endposx="180" endposy="320"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="180" startposy="320" endposx="240" endposy="480"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="360" startposy="590" endposx="400" endposy="650"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="400" startposy="650" endposx="440" endposy="590"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="360" startposy="590" endposx="440" endposy="590"/>
    </GivenPieceCollection>
</Stage>
