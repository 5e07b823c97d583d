<?xml version="1.0" ?>
<Stage setting="mountains" gravity="9.8" maxtime="0" a="60000" b="60" c="5000" d="5" width="1500" height="750" budget="7000" heft="60" format="3" id="fb43c641-e293-4306-8d98-e1462e284c2c" name="El tren de la cumbre" hint="¿Qué aguanta más: un puente muy largo o dos más cortos?" hint2="Levanta una torre de triángulos desde la aguja de roca hasta la vía." hint3="Haz una armadura de triángulos sobre toda la vía y apóyala en la torre. El tramo largo necesita más altura que el corto." idea="Un apoyo intermedio acorta los tramos, y un tramo más corto se dobla mucho menos con la misma carga." story="El tren lleva tres vagones de papas al pueblo de la cumbre, y la vía termina en un abismo. Es muy largo y muy pesado, pero en medio del barranco se alza una aguja de roca. ¡Aprovéchala para tu puente de acero!">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="140" minlength="30" number="95" price="20" breakforce="150000" metreprice="15"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="95" minlength="30" number="20" price="70" breakforce="100000" metreprice="25"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="342" posy="237" radiusposx="357" radiusposy="237" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="1455" posy="240" radiusposx="1495" radiusposy="240" radius="40" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="430" posy="300" radiusposx="440" radiusposy="300" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="1390" posy="300" radiusposx="1400" radiusposy="300" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="440" posy="450" radiusposx="450" radiusposy="450" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="1380" posy="450" radiusposx="1390" radiusposy="450" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="730" posy="480" radiusposx="740" radiusposy="480" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="770" posy="480" radiusposx="780" radiusposy="480" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="295"/>
            <Vertex posx="430" posy="295"/>
            <Vertex posx="432" posy="320"/>
            <Vertex posx="414" posy="352"/>
            <Vertex posx="422" posy="388"/>
            <Vertex posx="416" posy="424"/>
            <Vertex posx="440" posy="444"/>
            <Vertex posx="446" posy="470"/>
            <Vertex posx="432" posy="512"/>
            <Vertex posx="452" posy="556"/>
            <Vertex posx="444" posy="604"/>
            <Vertex posx="474" posy="650"/>
            <Vertex posx="468" posy="700"/>
            <Vertex posx="496" posy="750"/>
            <Vertex posx="0" posy="750"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="722" posy="476"/>
            <Vertex posx="778" posy="476"/>
            <Vertex posx="786" posy="512"/>
            <Vertex posx="778" posy="546"/>
            <Vertex posx="802" posy="590"/>
            <Vertex posx="798" posy="636"/>
            <Vertex posx="826" posy="682"/>
            <Vertex posx="834" posy="722"/>
            <Vertex posx="862" posy="750"/>
            <Vertex posx="648" posy="750"/>
            <Vertex posx="676" posy="708"/>
            <Vertex posx="680" posy="664"/>
            <Vertex posx="704" posy="622"/>
            <Vertex posx="698" posy="574"/>
            <Vertex posx="718" posy="534"/>
            <Vertex posx="712" posy="502"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="1390" posy="295"/>
            <Vertex posx="1700" posy="295"/>
            <Vertex posx="1700" posy="750"/>
            <Vertex posx="1290" posy="750"/>
            <Vertex posx="1322" posy="706"/>
            <Vertex posx="1318" posy="660"/>
            <Vertex posx="1352" posy="618"/>
            <Vertex posx="1346" posy="570"/>
            <Vertex posx="1378" posy="524"/>
            <Vertex posx="1372" posy="478"/>
            <Vertex posx="1380" posy="444"/>
            <Vertex posx="1404" posy="426"/>
            <Vertex posx="1396" posy="384"/>
            <Vertex posx="1406" posy="348"/>
            <Vertex posx="1388" posy="320"/>
        </Terrain>
    </TerrainCollection>
    <Vehicle kind="train" heading="right" mass="2500" force="24000" speed="2.5" wagons="3"/>
</Stage>
