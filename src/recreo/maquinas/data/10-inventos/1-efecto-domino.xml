<?xml version="1.0" ?>
<Stage setting="factory" gravity="9.8" maxtime="0" a="119880" b="60" c="6247" d="7" width="1550" height="650" format="2" id="c8e378e0-0af5-5a11-84ef-357791d43c3c" name="Efecto dominó" hint="La pelota está muy lejos. ¿Qué pasaría si cayera la ficha más pequeña? ¿Y qué la lanza después?" hint2="Un péndulo llega adonde no puedes construir, y cada ficha derriba a la siguiente. Al final hace falta una rueda." hint3="Ata una cuerda al techo, estírala a la izquierda y ponle una masa. En el poste, pon una rueda grande que gire como el reloj." idea="Cada ficha de pie guarda energía. Al caer la libera, y puede derribar a otra más grande que ella.">
    <MassProperties mass="8" maxradius="25" minradius="15" number="2" price="40"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="200" minlength="40" number="2" price="10"/>
    <WheelProperties torque="70" decaytime="20" maxradius="65" minradius="25" number="1" price="60"/>
    <MetalPlatformProperties maxlength="250" minlength="40" number="0" price="10"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="730" posy="205" radiusposx="745" radiusposy="205" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="1370" posy="532" radiusposx="1425" radiusposy="532" radius="55" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="230" posy="90" radiusposx="240" radiusposy="90" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="290" posy="300" radiusposx="300" radiusposy="300" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="340" posy="300" radiusposx="350" radiusposy="300" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="400" posy="300" radiusposx="410" radiusposy="300" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="470" posy="300" radiusposx="480" radiusposy="300" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="555" posy="300" radiusposx="565" radiusposy="300" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="655" posy="300" radiusposx="665" radiusposy="300" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="912" posy="500" radiusposx="922" radiusposy="500" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection>
        <Obstacle startposx="958" startposy="15" endposx="958" endposy="350" maxlength="0" minlength="0"/>
        <Obstacle startposx="912" startposy="500" endposx="912" endposy="620" maxlength="0" minlength="0"/>
    </ObstacleCollection>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="0"/>
            <Vertex posx="330" posy="0"/>
            <Vertex posx="330" posy="40"/>
            <Vertex posx="270" posy="55"/>
            <Vertex posx="245" posy="90"/>
            <Vertex posx="215" posy="90"/>
            <Vertex posx="190" posy="50"/>
            <Vertex posx="40" posy="50"/>
            <Vertex posx="25" posy="80"/>
            <Vertex posx="25" posy="520"/>
            <Vertex posx="60" posy="580"/>
            <Vertex posx="200" posy="580"/>
            <Vertex posx="250" posy="520"/>
            <Vertex posx="235" posy="350"/>
            <Vertex posx="262" posy="305"/>
            <Vertex posx="715" posy="305"/>
            <Vertex posx="715" posy="240"/>
            <Vertex posx="790" posy="240"/>
            <Vertex posx="900" posy="290"/>
            <Vertex posx="900" posy="315"/>
            <Vertex posx="850" posy="350"/>
            <Vertex posx="830" posy="450"/>
            <Vertex posx="870" posy="600"/>
            <Vertex posx="960" posy="600"/>
            <Vertex posx="960" posy="650"/>
            <Vertex posx="0" posy="650"/>
        </Terrain>
        <Terrain material="ice">
            <Vertex posx="715" posy="240"/>
            <Vertex posx="712" posy="220"/>
            <Vertex posx="750" posy="220"/>
            <Vertex posx="775" posy="226"/>
            <Vertex posx="790" posy="234"/>
            <Vertex posx="790" posy="240"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="960" posy="650"/>
            <Vertex posx="960" posy="600"/>
            <Vertex posx="1010" posy="600"/>
            <Vertex posx="1030" posy="650"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="1130" posy="650"/>
            <Vertex posx="1145" posy="580"/>
            <Vertex posx="1110" posy="535"/>
            <Vertex posx="1125" posy="525"/>
            <Vertex posx="1300" posy="585"/>
            <Vertex posx="1440" posy="585"/>
            <Vertex posx="1500" posy="510"/>
            <Vertex posx="1510" posy="250"/>
            <Vertex posx="1465" posy="215"/>
            <Vertex posx="1465" posy="190"/>
            <Vertex posx="1500" posy="190"/>
            <Vertex posx="1500" posy="110"/>
            <Vertex posx="1530" posy="110"/>
            <Vertex posx="1530" posy="190"/>
            <Vertex posx="1550" posy="190"/>
            <Vertex posx="1550" posy="650"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="840" posy="0"/>
            <Vertex posx="1080" posy="0"/>
            <Vertex posx="1050" posy="35"/>
            <Vertex posx="990" posy="55"/>
            <Vertex posx="925" posy="55"/>
            <Vertex posx="870" posy="35"/>
        </Terrain>
    </TerrainCollection>
    <ZoneCollection>
        <Zone building="allowed">
            <Vertex posx="30" posy="55"/>
            <Vertex posx="240" posy="55"/>
            <Vertex posx="240" posy="260"/>
            <Vertex posx="30" posy="260"/>
        </Zone>
        <Zone building="allowed">
            <Vertex posx="822" posy="410"/>
            <Vertex posx="1002" posy="410"/>
            <Vertex posx="1002" posy="585"/>
            <Vertex posx="822" posy="585"/>
        </Zone>
    </ZoneCollection>
    <GivenPieceCollection>
        <GivenPiece kind="platform" turn="clockwise" startposx="290" startposy="300" endposx="290" endposy="220"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="340" startposy="300" endposx="340" endposy="205"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="400" startposy="300" endposx="400" endposy="185"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="470" startposy="300" endposx="470" endposy="165"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="555" startposy="300" endposx="555" endposy="140"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="655" startposy="300" endposx="655" endposy="110"/>
    </GivenPieceCollection>
</Stage>
