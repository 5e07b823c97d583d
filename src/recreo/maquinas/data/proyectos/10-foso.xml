<?xml version="1.0" ?>
<Stage setting="factory" gravity="9.8" maxtime="0" a="60000" b="60" c="5000" d="5" width="1300" height="750" hold="3" budget="4400" heft="30" format="3" id="0fb06cbd-bd58-42c6-87cb-c8620b03a69a" name="El bus en el foso" hint="Para que el bus suba, ¿qué tiene que bajar, y a qué distancia del eje?" hint2="Multiplica cada peso por su distancia al eje. El lado de las masas debe ganar, pero por poco: si no, el bus sale disparado." hint3="Arma un balancín de triángulos sobre la columna. Cuelga la bandeja de una punta y siete masas del otro lado, de modo que toquen el fondo cuando el bus llegue arriba." idea="Una palanca gira hacia el lado donde el peso por la distancia al eje es mayor, y gira despacio si los dos lados casi empatan." story="El bus de la escuela se averió en el fondo del foso, y el taller está sin luz. Súbelo con contrapesos hasta el nivel del piso y mantenlo allí 3 segundos. ¡Con suavidad, que pesa dos toneladas!">
    <MassProperties mass="400" maxradius="20" minradius="15" number="14" price="150"/>
    <MetalBarProperties maxlength="160" minlength="20" number="50" price="10" breakforce="170000" metreprice="10"/>
    <RopeProperties maxlength="320" minlength="20" number="30" price="10" breakforce="130000" metreprice="5"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="200" minlength="20" number="4" price="60" breakforce="130000" metreprice="30"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="420" posy="619" radiusposx="435" radiusposy="619" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="420" posy="400" radiusposx="465" radiusposy="400" radius="45" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="720" posy="500" radiusposx="730" radiusposy="500" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="720" posy="430" radiusposx="730" radiusposy="430" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="1000" posy="200" radiusposx="1010" radiusposy="200" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="455"/>
            <Vertex posx="225" posy="455"/>
            <Vertex posx="225" posy="475"/>
            <Vertex posx="205" posy="495"/>
            <Vertex posx="205" posy="665"/>
            <Vertex posx="225" posy="685"/>
            <Vertex posx="640" posy="685"/>
            <Vertex posx="660" posy="665"/>
            <Vertex posx="690" posy="665"/>
            <Vertex posx="705" posy="640"/>
            <Vertex posx="710" posy="445"/>
            <Vertex posx="720" posy="430"/>
            <Vertex posx="730" posy="445"/>
            <Vertex posx="735" posy="670"/>
            <Vertex posx="750" posy="695"/>
            <Vertex posx="780" posy="695"/>
            <Vertex posx="800" posy="715"/>
            <Vertex posx="1200" posy="715"/>
            <Vertex posx="1220" posy="695"/>
            <Vertex posx="1220" posy="495"/>
            <Vertex posx="1200" posy="475"/>
            <Vertex posx="1200" posy="455"/>
            <Vertex posx="1300" posy="455"/>
            <Vertex posx="1300" posy="750"/>
            <Vertex posx="0" posy="750"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="0" posy="0"/>
            <Vertex posx="1300" posy="0"/>
            <Vertex posx="1300" posy="70"/>
            <Vertex posx="1240" posy="30"/>
            <Vertex posx="1060" posy="30"/>
            <Vertex posx="1012" posy="70"/>
            <Vertex posx="1008" posy="190"/>
            <Vertex posx="1000" posy="200"/>
            <Vertex posx="992" posy="190"/>
            <Vertex posx="988" posy="70"/>
            <Vertex posx="940" posy="30"/>
            <Vertex posx="60" posy="30"/>
            <Vertex posx="0" posy="70"/>
        </Terrain>
    </TerrainCollection>
    <GivenPieceCollection>
        <GivenPiece kind="platform" turn="clockwise" startposx="280" startposy="610" endposx="280" endposy="680"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="280" startposy="680" endposx="460" endposy="680"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="460" startposy="680" endposx="460" endposy="610"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="280" startposy="610" endposx="460" endposy="680"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="460" startposy="610" endposx="280" endposy="680"/>
    </GivenPieceCollection>
    <Vehicle kind="bus" heading="right" mass="2000" force="12000" speed="0" wagons="0" maximpact="2"/>
</Stage>
