<?xml version="1.0" ?>
<Stage setting="sunset" gravity="9.8" maxtime="0" a="116640" b="60" c="6764" d="8" width="1600" height="700" format="2" id="92bbaf7e-0f27-5430-8a2a-267c2bc56849" name="Trineo sin frenos" hint="El trineo va tan rápido que se salta el foso. ¿Un cohete solo sirve para ir más rápido?" hint2="Una fuerza contraria al movimiento frena. Sujeto por sus dos extremos, un cohete no pierde la puntería." hint3="Pon un cohete en el techo del trineo: empieza en la unión de adelante y arrastra hasta la de atrás." idea="Un retrocohete empuja contra el movimiento: el trineo gana menos velocidad y su salto es más corto.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="0" minlength="0" number="0" price="0"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="20" strength="30" number="2" price="80"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="110.45" posy="135.57" radiusposx="125.45" radiusposy="135.57" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="1200" posy="618" radiusposx="1255" radiusposy="618" radius="55" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection/>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ice">
            <Vertex posx="0" posy="133.9"/>
            <Vertex posx="860" posy="364.4"/>
            <Vertex posx="920" posy="376"/>
            <Vertex posx="980" posy="382"/>
            <Vertex posx="1040" posy="383"/>
            <Vertex posx="1030" posy="412"/>
            <Vertex posx="900" posy="415"/>
            <Vertex posx="600" posy="345"/>
            <Vertex posx="300" posy="260"/>
            <Vertex posx="0" posy="190"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="0" posy="190"/>
            <Vertex posx="300" posy="260"/>
            <Vertex posx="600" posy="345"/>
            <Vertex posx="900" posy="415"/>
            <Vertex posx="1030" posy="412"/>
            <Vertex posx="1010" posy="480"/>
            <Vertex posx="1035" posy="580"/>
            <Vertex posx="1110" posy="650"/>
            <Vertex posx="1200" posy="672"/>
            <Vertex posx="1280" posy="650"/>
            <Vertex posx="1310" posy="590"/>
            <Vertex posx="1305" posy="545"/>
            <Vertex posx="1450" posy="590"/>
            <Vertex posx="1600" posy="640"/>
            <Vertex posx="1600" posy="700"/>
            <Vertex posx="0" posy="700"/>
        </Terrain>
        <Terrain material="ice">
            <Vertex posx="1305" posy="545"/>
            <Vertex posx="1312" posy="520"/>
            <Vertex posx="1380" posy="528"/>
            <Vertex posx="1480" posy="560"/>
            <Vertex posx="1600" posy="605"/>
            <Vertex posx="1600" posy="640"/>
            <Vertex posx="1450" posy="590"/>
        </Terrain>
    </TerrainCollection>
    <ZoneCollection>
        <Zone building="allowed">
            <Vertex posx="20" posy="50"/>
            <Vertex posx="240" posy="50"/>
            <Vertex posx="240" posy="230"/>
            <Vertex posx="20" posy="230"/>
        </Zone>
    </ZoneCollection>
    <GivenPieceCollection>
        <GivenPiece kind="platform" turn="clockwise" startposx="61.55" startposy="144.2" endposx="148.49" endposy="167.5"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="61.55" startposy="144.2" endposx="90" endposy="110"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="148.49" startposy="167.5" endposx="140" endposy="110"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="148.49" startposy="167.5" endposx="180.19" endposy="157.36"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="90" startposy="110" endposx="140" endposy="110"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="61.55" startposy="144.2" endposx="140" endposy="110"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="140" startposy="110" endposx="180.19" endposy="157.36"/>
    </GivenPieceCollection>
</Stage>
