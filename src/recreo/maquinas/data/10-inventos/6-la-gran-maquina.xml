<?xml version="1.0" ?>
<Stage setting="factory" gravity="9.8" maxtime="0" a="127440" b="60" c="11485" d="12" width="1200" height="1000" format="2" id="793f418d-9a3f-5761-813a-5bf3c6879e49" name="La gran máquina" hint="Tres pisos y cuatro aros. ¿Dónde se detiene la pelota, y qué invento le falta justo ahí?" hint2="Resuelve un piso a la vez: un golpe para empezar, caminos firmes para bajar y un giro para saltar." hint3="Arriba, péndulo y puente colgante. En medio, una lona y una rueda invertida. Abajo, cuelga la rampa suelta." idea="En una máquina en cadena la energía pasa de pieza en pieza: cambia de forma, pero no se crea ni se destruye.">
    <MassProperties mass="12" maxradius="30" minradius="10" number="2" price="20"/>
    <MetalBarProperties maxlength="160" minlength="40" number="3" price="20"/>
    <RopeProperties maxlength="220" minlength="40" number="5" price="10"/>
    <WheelProperties torque="12" decaytime="20" maxradius="45" minradius="15" number="2" price="40"/>
    <MetalPlatformProperties maxlength="160" minlength="40" number="3" price="30" breakforce="1000"/>
    <CanvasTapeProperties maxlength="220" minlength="40" number="2" price="30"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="250" posy="190" radiusposx="265" radiusposy="190" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="1000" posy="850" radiusposx="1055" radiusposy="850" radius="55" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="220" posy="50" radiusposx="230" radiusposy="50" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="360" posy="220" radiusposx="370" radiusposy="220" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="640" posy="260" radiusposx="650" radiusposy="260" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="500" posy="80" radiusposx="510" radiusposy="80" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="770" posy="400" radiusposx="780" radiusposy="400" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="600" posy="440" radiusposx="610" radiusposy="440" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="420" posy="520" radiusposx="430" radiusposy="520" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="320" posy="730" radiusposx="330" radiusposy="730" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="480" posy="610" radiusposx="490" radiusposy="610" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection>
        <Obstacle startposx="420" startposy="520" endposx="420" endposy="560" maxlength="0" minlength="0"/>
    </ObstacleCollection>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="190"/>
            <Vertex posx="60" posy="200"/>
            <Vertex posx="130" posy="235"/>
            <Vertex posx="225" posy="240"/>
            <Vertex posx="228" posy="205"/>
            <Vertex posx="345" posy="205"/>
            <Vertex posx="355" posy="220"/>
            <Vertex posx="335" posy="255"/>
            <Vertex posx="350" posy="295"/>
            <Vertex posx="630" posy="295"/>
            <Vertex posx="645" posy="266"/>
            <Vertex posx="665" posy="260"/>
            <Vertex posx="772" posy="275"/>
            <Vertex posx="785" posy="290"/>
            <Vertex posx="770" posy="305"/>
            <Vertex posx="660" posy="330"/>
            <Vertex posx="300" posy="325"/>
            <Vertex posx="110" posy="310"/>
            <Vertex posx="55" posy="350"/>
            <Vertex posx="50" posy="560"/>
            <Vertex posx="70" posy="640"/>
            <Vertex posx="130" posy="690"/>
            <Vertex posx="320" posy="720"/>
            <Vertex posx="320" posy="745"/>
            <Vertex posx="270" posy="800"/>
            <Vertex posx="300" posy="950"/>
            <Vertex posx="340" posy="1000"/>
            <Vertex posx="0" posy="1000"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="150" posy="0"/>
            <Vertex posx="1050" posy="0"/>
            <Vertex posx="1050" posy="70"/>
            <Vertex posx="1020" posy="110"/>
            <Vertex posx="1020" posy="520"/>
            <Vertex posx="960" posy="590"/>
            <Vertex posx="500" posy="600"/>
            <Vertex posx="480" posy="615"/>
            <Vertex posx="460" posy="600"/>
            <Vertex posx="270" posy="595"/>
            <Vertex posx="255" posy="500"/>
            <Vertex posx="275" posy="462"/>
            <Vertex posx="298" posy="465"/>
            <Vertex posx="300" posy="550"/>
            <Vertex posx="500" posy="555"/>
            <Vertex posx="508" posy="462"/>
            <Vertex posx="520" posy="455"/>
            <Vertex posx="578" posy="443"/>
            <Vertex posx="593" posy="455"/>
            <Vertex posx="600" posy="540"/>
            <Vertex posx="750" posy="540"/>
            <Vertex posx="775" posy="400"/>
            <Vertex posx="786" posy="388"/>
            <Vertex posx="905" posy="352"/>
            <Vertex posx="935" posy="296"/>
            <Vertex posx="935" posy="110"/>
            <Vertex posx="880" posy="40"/>
            <Vertex posx="540" posy="35"/>
            <Vertex posx="510" posy="80"/>
            <Vertex posx="490" posy="80"/>
            <Vertex posx="460" posy="35"/>
            <Vertex posx="250" posy="25"/>
            <Vertex posx="230" posy="48"/>
            <Vertex posx="210" posy="48"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="498" posy="775"/>
            <Vertex posx="515" posy="765"/>
            <Vertex posx="700" posy="790"/>
            <Vertex posx="880" posy="800"/>
            <Vertex posx="900" posy="805"/>
            <Vertex posx="925" posy="880"/>
            <Vertex posx="960" posy="900"/>
            <Vertex posx="1040" posy="900"/>
            <Vertex posx="1080" posy="870"/>
            <Vertex posx="1090" posy="720"/>
            <Vertex posx="1060" posy="690"/>
            <Vertex posx="1065" posy="670"/>
            <Vertex posx="1120" posy="670"/>
            <Vertex posx="1120" posy="620"/>
            <Vertex posx="1150" posy="620"/>
            <Vertex posx="1150" posy="670"/>
            <Vertex posx="1200" posy="690"/>
            <Vertex posx="1200" posy="1000"/>
            <Vertex posx="520" posy="1000"/>
            <Vertex posx="560" posy="880"/>
        </Terrain>
    </TerrainCollection>
    <ZoneCollection>
        <Zone building="forbidden">
            <Vertex posx="190" posy="90"/>
            <Vertex posx="335" posy="90"/>
            <Vertex posx="335" posy="204"/>
            <Vertex posx="190" posy="204"/>
        </Zone>
    </ZoneCollection>
    <CheckpointCollection>
        <Checkpoint posx="500" posy="220" radiusposx="530" radiusposy="220" radius="30" maxradius="0" minradius="0"/>
        <Checkpoint posx="685" posy="400" radiusposx="715" radiusposy="400" radius="30" maxradius="0" minradius="0"/>
        <Checkpoint posx="275" posy="395" radiusposx="335" radiusposy="395" radius="60" maxradius="0" minradius="0"/>
        <Checkpoint posx="560" posy="750" radiusposx="595" radiusposy="750" radius="35" maxradius="0" minradius="0"/>
    </CheckpointCollection>
    <GivenPieceCollection>
        <GivenPiece kind="platform" turn="clockwise" startposx="320" startposy="730" endposx="480" endposy="760"/>
    </GivenPieceCollection>
</Stage>
