<?xml version="1.0" ?>
<Stage setting="desert" gravity="9.8" maxtime="0" a="60000" b="60" c="5000" d="5" width="1400" height="750" hold="2" budget="3700" heft="100" format="3" id="d3773f5e-0398-43a3-8bbd-6dfae39b613a" name="La estatua de la cantera" hint="En un subibaja, ¿cómo baja alguien que pesa solo un poco más que su compañero?" hint2="Arma un brazo de triángulos que gire en la punta de la columna de roca. Cuelga la tabla de un extremo y pon masas en el otro." hint3="Prueba con cuatro masas, a unos 3 m del punto de giro. Si la estatua cae muy rápido, aléjalas; si no baja, acércalas." idea="Un contrapeso equilibra casi todo el peso de la carga, y la pequeña diferencia que queda la hace bajar despacio." story="Tras un año de cincel, la estatua espera sobre su tabla al borde de la cantera, ¡y están por soltarla! Bájala hasta el pedestal y haz que se quede allí. No hay motores, y un golpe fuerte la haría pedazos.">
    <MassProperties mass="1100" maxradius="30" minradius="20" number="8" price="120"/>
    <MetalBarProperties maxlength="140" minlength="30" number="55" price="20" breakforce="140000" metreprice="12"/>
    <RopeProperties maxlength="350" minlength="30" number="14" price="10" breakforce="100000" metreprice="5"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="125" minlength="30" number="8" price="40" breakforce="140000" metreprice="20"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="390" posy="230" radiusposx="405" radiusposy="230" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="525" posy="605" radiusposx="565" radiusposy="605" radius="40" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="860" posy="200" radiusposx="870" radiusposy="200" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="860" posy="320" radiusposx="870" radiusposy="320" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="1330" posy="300" radiusposx="1340" radiusposy="300" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="262"/>
            <Vertex posx="90" posy="268"/>
            <Vertex posx="170" posy="276"/>
            <Vertex posx="322" posy="276"/>
            <Vertex posx="318" posy="306"/>
            <Vertex posx="284" posy="330"/>
            <Vertex posx="280" posy="392"/>
            <Vertex posx="236" posy="400"/>
            <Vertex posx="230" posy="474"/>
            <Vertex posx="188" posy="484"/>
            <Vertex posx="184" posy="560"/>
            <Vertex posx="226" posy="572"/>
            <Vertex posx="232" posy="640"/>
            <Vertex posx="290" posy="650"/>
            <Vertex posx="304" posy="708"/>
            <Vertex posx="410" posy="712"/>
            <Vertex posx="410" posy="686"/>
            <Vertex posx="430" posy="686"/>
            <Vertex posx="430" posy="660"/>
            <Vertex posx="630" posy="660"/>
            <Vertex posx="630" posy="686"/>
            <Vertex posx="650" posy="686"/>
            <Vertex posx="650" posy="712"/>
            <Vertex posx="770" posy="716"/>
            <Vertex posx="796" posy="680"/>
            <Vertex posx="828" posy="620"/>
            <Vertex posx="824" posy="540"/>
            <Vertex posx="850" posy="470"/>
            <Vertex posx="842" posy="400"/>
            <Vertex posx="854" posy="322"/>
            <Vertex posx="846" posy="256"/>
            <Vertex posx="852" posy="198"/>
            <Vertex posx="874" posy="194"/>
            <Vertex posx="888" posy="232"/>
            <Vertex posx="882" posy="286"/>
            <Vertex posx="898" posy="350"/>
            <Vertex posx="896" posy="430"/>
            <Vertex posx="922" posy="500"/>
            <Vertex posx="918" posy="580"/>
            <Vertex posx="956" posy="650"/>
            <Vertex posx="1040" posy="690"/>
            <Vertex posx="1150" posy="700"/>
            <Vertex posx="1206" posy="680"/>
            <Vertex posx="1262" posy="664"/>
            <Vertex posx="1268" posy="560"/>
            <Vertex posx="1304" posy="548"/>
            <Vertex posx="1308" posy="420"/>
            <Vertex posx="1336" posy="404"/>
            <Vertex posx="1328" posy="298"/>
            <Vertex posx="1338" posy="214"/>
            <Vertex posx="1320" posy="172"/>
            <Vertex posx="1316" posy="136"/>
            <Vertex posx="1360" posy="128"/>
            <Vertex posx="1400" posy="134"/>
            <Vertex posx="1400" posy="750"/>
            <Vertex posx="0" posy="750"/>
        </Terrain>
    </TerrainCollection>
    <GivenPieceCollection>
        <GivenPiece kind="platform" turn="clockwise" startposx="340" startposy="280" endposx="440" endposy="280"/>
    </GivenPieceCollection>
    <Vehicle kind="statue" heading="right" mass="800" force="4000" speed="2" wagons="0" maximpact="3"/>
</Stage>
