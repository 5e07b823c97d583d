<?xml version="1.0" ?>
<Stage setting="coast" gravity="9.8" maxtime="0" a="60000" b="60" c="5000" d="5" width="1500" height="750" budget="5600" heft="40" format="3" id="6cfe3d07-a580-472f-ab8e-e999040f02e8" name="La lámpara del faro" hint="¿Cómo sostiene un árbol sus ramas, si solo toca el suelo con el tronco?" hint2="Levanta un pilar firme sobre la roca y saca un brazo hacia cada lado, hasta casi tocar los acantilados." hint3="Los brazos sufren más junto al pilar: hazlos altos allí y delgados en las puntas, o cuélgalos de un mástil alto." idea="En un voladizo, la parte de arriba se estira y la de abajo se comprime, y un brazo equilibra el peso del otro." story="El faro se apagó y este auto lleva la lámpara nueva: ¡que no se golpee! En los acantilados anidan aves y no se puede construir. Todo el puente tendrá que sostenerse sobre la roca del medio.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="160" minlength="20" number="90" price="10" breakforce="150000" metreprice="20"/>
    <RopeProperties maxlength="580" minlength="20" number="24" price="10" breakforce="70000" metreprice="12"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="130" minlength="20" number="24" price="20" breakforce="150000" metreprice="25"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="96" posy="337" radiusposx="111" radiusposy="337" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="1370" posy="360" radiusposx="1410" radiusposy="360" radius="40" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="690" posy="610" radiusposx="700" radiusposy="610" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="810" posy="610" radiusposx="820" radiusposy="610" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="385"/>
            <Vertex posx="230" posy="385"/>
            <Vertex posx="228" posy="402"/>
            <Vertex posx="205" posy="425"/>
            <Vertex posx="198" posy="470"/>
            <Vertex posx="172" posy="500"/>
            <Vertex posx="180" posy="545"/>
            <Vertex posx="158" posy="590"/>
            <Vertex posx="170" posy="640"/>
            <Vertex posx="195" posy="680"/>
            <Vertex posx="190" posy="715"/>
            <Vertex posx="215" posy="750"/>
            <Vertex posx="0" posy="750"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="630" posy="750"/>
            <Vertex posx="648" posy="712"/>
            <Vertex posx="642" posy="686"/>
            <Vertex posx="668" posy="660"/>
            <Vertex posx="676" posy="630"/>
            <Vertex posx="690" posy="610"/>
            <Vertex posx="810" posy="610"/>
            <Vertex posx="826" posy="636"/>
            <Vertex posx="822" posy="664"/>
            <Vertex posx="850" posy="690"/>
            <Vertex posx="856" posy="722"/>
            <Vertex posx="880" posy="750"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="1270" posy="410"/>
            <Vertex posx="1500" posy="410"/>
            <Vertex posx="1500" posy="750"/>
            <Vertex posx="1285" posy="750"/>
            <Vertex posx="1308" posy="712"/>
            <Vertex posx="1300" posy="672"/>
            <Vertex posx="1328" posy="630"/>
            <Vertex posx="1338" posy="580"/>
            <Vertex posx="1318" posy="540"/>
            <Vertex posx="1322" posy="495"/>
            <Vertex posx="1296" posy="460"/>
            <Vertex posx="1290" posy="432"/>
            <Vertex posx="1272" posy="422"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="1440" posy="410"/>
            <Vertex posx="1450" posy="250"/>
            <Vertex posx="1440" posy="250"/>
            <Vertex posx="1440" posy="240"/>
            <Vertex posx="1453" posy="240"/>
            <Vertex posx="1453" posy="215"/>
            <Vertex posx="1447" posy="215"/>
            <Vertex posx="1468" posy="192"/>
            <Vertex posx="1489" posy="215"/>
            <Vertex posx="1483" posy="215"/>
            <Vertex posx="1483" posy="240"/>
            <Vertex posx="1496" posy="240"/>
            <Vertex posx="1496" posy="250"/>
            <Vertex posx="1486" posy="250"/>
            <Vertex posx="1496" posy="410"/>
        </Terrain>
    </TerrainCollection>
    <ZoneCollection>
        <Zone building="forbidden">
            <Vertex posx="0" posy="0"/>
            <Vertex posx="238" posy="0"/>
            <Vertex posx="238" posy="750"/>
            <Vertex posx="0" posy="750"/>
        </Zone>
        <Zone building="forbidden">
            <Vertex posx="1262" posy="0"/>
            <Vertex posx="1500" posy="0"/>
            <Vertex posx="1500" posy="750"/>
            <Vertex posx="1262" posy="750"/>
        </Zone>
    </ZoneCollection>
    <Vehicle kind="car" heading="right" mass="1200" force="9000" speed="3" wagons="0" maximpact="4"/>
</Stage>
