<?xml version="1.0" ?>
<Stage setting="city" gravity="9.8" maxtime="0" a="118800" b="60" c="9011" d="10" width="1600" height="650" hold="0.5" format="2" id="db5aaed9-fb06-560e-96d0-1ad104e8b1dd" name="El camión monstruo" hint="A este camión le faltan las ruedas. ¿De qué tamaño las necesita para subir la escalinata?" hint2="Para una rueda pequeña, un escalón es una pared. Para una grande, es apenas un tope." hint3="Arrastra desde cada punta del camión para hacer una rueda grande. Deben girar como las agujas del reloj." idea="Una rueda grande toca el escalón muy por debajo de su eje, y por eso le es más fácil rodar por encima.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="250" minlength="40" number="0" price="10"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="60" decaytime="20" maxradius="60" minradius="20" number="3" price="50"/>
    <MetalPlatformProperties maxlength="250" minlength="40" number="0" price="10"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="210" posy="465" radiusposx="225" radiusposy="465" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="1410" posy="335" radiusposx="1465" radiusposy="335" radius="55" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection/>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="330"/>
            <Vertex posx="20" posy="310"/>
            <Vertex posx="45" posy="335"/>
            <Vertex posx="35" posy="345"/>
            <Vertex posx="35" posy="585"/>
            <Vertex posx="440" posy="585"/>
            <Vertex posx="440" posy="565"/>
            <Vertex posx="580" posy="565"/>
            <Vertex posx="580" posy="540"/>
            <Vertex posx="720" posy="540"/>
            <Vertex posx="720" posy="515"/>
            <Vertex posx="860" posy="515"/>
            <Vertex posx="860" posy="485"/>
            <Vertex posx="1000" posy="485"/>
            <Vertex posx="1000" posy="455"/>
            <Vertex posx="1140" posy="455"/>
            <Vertex posx="1140" posy="425"/>
            <Vertex posx="1560" posy="425"/>
            <Vertex posx="1560" posy="220"/>
            <Vertex posx="1340" posy="220"/>
            <Vertex posx="1325" posy="230"/>
            <Vertex posx="1310" posy="210"/>
            <Vertex posx="1450" posy="140"/>
            <Vertex posx="1450" posy="90"/>
            <Vertex posx="1470" posy="50"/>
            <Vertex posx="1490" posy="90"/>
            <Vertex posx="1490" posy="140"/>
            <Vertex posx="1600" posy="200"/>
            <Vertex posx="1600" posy="650"/>
            <Vertex posx="0" posy="650"/>
        </Terrain>
    </TerrainCollection>
    <ZoneCollection>
        <Zone building="allowed">
            <Vertex posx="36" posy="420"/>
            <Vertex posx="400" posy="420"/>
            <Vertex posx="400" posy="586"/>
            <Vertex posx="36" posy="586"/>
        </Zone>
    </ZoneCollection>
    <GivenPieceCollection>
        <GivenPiece kind="platform" turn="clockwise" startposx="175" startposy="440" endposx="210" endposy="515"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="210" startposy="515" endposx="245" endposy="440"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="175" startposy="440" endposx="245" endposy="440"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="110" startposy="520" endposx="175" endposy="440"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="110" startposy="520" endposx="210" endposy="515"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="310" startposy="520" endposx="245" endposy="440"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="310" startposy="520" endposx="210" endposy="515"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="110" startposy="520" endposx="310" endposy="520"/>
    </GivenPieceCollection>
</Stage>
