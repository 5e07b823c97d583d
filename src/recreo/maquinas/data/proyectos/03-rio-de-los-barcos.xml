<?xml version="1.0" ?>
<Stage setting="coast" gravity="9.8" maxtime="0" a="60000" b="60" c="5000" d="5" width="1500" height="750" budget="4900" heft="100" format="3" id="c94d82d1-43ed-43a0-b3aa-422dc8d7806a" name="El río de los barcos" hint="Si no puedes sostener el camino desde abajo, ¿de dónde puedes colgarlo?" hint2="Cada unión del camino necesita una cuerda que tire de ella hacia arriba." hint3="Tiende una cadena de cuerdas en forma de U entre los dos puntos fijos más altos, y cuelga de ella cada unión del camino." idea="Un puente colgante lleva el peso a las rocas por sus cuerdas, y un cable con una curva honda sostiene lo mismo con menos tensión que uno casi recto." story="¡Los mangos deben llegar hoy al mercado! Por el río pasan barcos, así que no puedes construir bajo el camino, pero las cuerdas son baratas. Del puente viejo solo queda una barra colgante en la otra orilla: une a ella el final del camino.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="220" minlength="30" number="40" price="20" breakforce="85000" metreprice="12"/>
    <RopeProperties maxlength="700" minlength="30" number="60" price="20" breakforce="95000" metreprice="2"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="95" minlength="30" number="18" price="70" breakforce="60000" metreprice="25"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="134" posy="420" radiusposx="149" radiusposy="420" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="1430" posy="425" radiusposx="1470" radiusposy="425" radius="40" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="190" posy="480" radiusposx="200" radiusposy="480" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="180" posy="220" radiusposx="190" radiusposy="220" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="170" posy="130" radiusposx="180" radiusposy="130" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="1320" posy="220" radiusposx="1330" radiusposy="220" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="1330" posy="130" radiusposx="1340" radiusposy="130" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="40"/>
            <Vertex posx="40" posy="52"/>
            <Vertex posx="84" posy="84"/>
            <Vertex posx="140" posy="92"/>
            <Vertex posx="172" posy="126"/>
            <Vertex posx="164" posy="166"/>
            <Vertex posx="184" posy="216"/>
            <Vertex posx="176" posy="256"/>
            <Vertex posx="152" posy="290"/>
            <Vertex posx="158" posy="326"/>
            <Vertex posx="130" posy="362"/>
            <Vertex posx="76" posy="372"/>
            <Vertex posx="28" posy="364"/>
            <Vertex posx="0" posy="374"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="1500" posy="30"/>
            <Vertex posx="1500" posy="372"/>
            <Vertex posx="1466" posy="366"/>
            <Vertex posx="1416" posy="374"/>
            <Vertex posx="1366" posy="360"/>
            <Vertex posx="1346" posy="322"/>
            <Vertex posx="1342" posy="282"/>
            <Vertex posx="1322" posy="254"/>
            <Vertex posx="1316" posy="216"/>
            <Vertex posx="1338" posy="172"/>
            <Vertex posx="1328" posy="126"/>
            <Vertex posx="1354" posy="86"/>
            <Vertex posx="1412" posy="72"/>
            <Vertex posx="1458" posy="40"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="0" posy="475"/>
            <Vertex posx="190" posy="475"/>
            <Vertex posx="192" posy="500"/>
            <Vertex posx="176" posy="528"/>
            <Vertex posx="188" posy="562"/>
            <Vertex posx="180" posy="596"/>
            <Vertex posx="208" posy="630"/>
            <Vertex posx="216" posy="668"/>
            <Vertex posx="258" posy="700"/>
            <Vertex posx="284" posy="750"/>
            <Vertex posx="0" posy="750"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="1316" posy="475"/>
            <Vertex posx="1500" posy="475"/>
            <Vertex posx="1500" posy="750"/>
            <Vertex posx="1206" posy="750"/>
            <Vertex posx="1242" posy="708"/>
            <Vertex posx="1278" posy="680"/>
            <Vertex posx="1286" posy="636"/>
            <Vertex posx="1316" posy="604"/>
            <Vertex posx="1310" posy="566"/>
            <Vertex posx="1324" posy="532"/>
            <Vertex posx="1316" posy="500"/>
        </Terrain>
    </TerrainCollection>
    <ZoneCollection>
        <Zone building="forbidden">
            <Vertex posx="0" posy="495"/>
            <Vertex posx="1500" posy="495"/>
            <Vertex posx="1500" posy="750"/>
            <Vertex posx="0" posy="750"/>
        </Zone>
    </ZoneCollection>
    <GivenPieceCollection>
        <GivenPiece kind="bar" turn="clockwise" startposx="1320" startposy="220" endposx="1310" endposy="480"/>
    </GivenPieceCollection>
    <Vehicle kind="truck" heading="right" mass="1600" force="6500" speed="2.5" wagons="0"/>
</Stage>
